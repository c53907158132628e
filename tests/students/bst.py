class Node:
    def __init__(self, val):
        self.val = val
        self.left = None
        self.right = None


class Tree:
    def __init__(self):
        self.root = None

    def add(self, val):
        if self.root is None:
            self.root = Node(val)
            return
        cur = self.root
        while True:
            side = "left" if val < cur.val else "right"
            if getattr(cur, side) is None:
                setattr(cur, side, Node(val))
                return
            cur = getattr(cur, side)


def inorder(node, out):
    if node:
        inorder(node.left, out)
        out.append(node.val)
        inorder(node.right, out)
    return out


t = Tree()
for v in [8, 3, 10, 1, 6, 14, 4, 7, 13]:
    t.add(v)
print(inorder(t.root, []))
