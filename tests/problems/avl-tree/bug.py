class Node:
    def __init__(self, key, child, size):
        self.key, self.child = key, child
        self.height = self.size = self.cost = size


# One node stands for every empty subtree, so none needs a test.
EMPTY = Node(0, [], 0)


def measure(node):
    left, right = node.child
    node.height = 1 + max(left.height, right.height)
    node.size = 1 + left.size + right.size
    node.cost = node.size + left.cost + right.cost


def rotate(node, side):
    top = node.child[side]
    node.child[side] = top.child[1 - side]
    top.child[1 - side] = node
    measure(node)
    measure(top)
    return top


def insert(node, key):
    if node is EMPTY:
        return Node(key, [EMPTY, EMPTY], 1)
    if key == node.key:
        return node
    side = 0 if key < node.key else 1
    other = 1 - side
    tall = node.child[side] = insert(node.child[side], key)
    if tall.height - node.child[other].height < 2:
        measure(node)
        return node
    # One rotation, even where two are needed.
    return rotate(node, side)


n = int(input())
numbers = list(map(int, input().split()))

root = EMPTY
costs = []
for key in numbers:
    root = insert(root, key)
    costs.append(root.cost)
print(*costs)
