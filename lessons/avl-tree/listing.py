from types import SimpleNamespace as Node


def build(keys):
    root, heights = None, []
    for key in keys:
        root = insert(root, key)
        heights.append(root.height)
    return heights


def insert(node, key):
    if node is None:
        return Node(key=key, height=1, child=[None, None])
    if key == node.key:
        return node
    side = 0 if key < node.key else 1  # left or right
    node.child[side] = insert(node.child[side], key)
    return balance(node, side)


def balance(node, side):  # only that side can be too tall
    measure(node)
    tall, other = node.child[side], 1 - side
    if height(tall) - height(node.child[other]) < 2:
        return node
    if height(tall.child[other]) > height(tall.child[side]):
        node.child[side] = rotate(tall, other)
    return rotate(node, side)


def rotate(node, side):  # lifts the child on that side
    top = node.child[side]
    node.child[side] = top.child[1 - side]
    top.child[1 - side] = node
    measure(node)
    measure(top)
    return top


def measure(node):
    left, right = node.child
    node.height = 1 + max(height(left), height(right))


def height(node):
    return node.height if node else 0
