from types import SimpleNamespace as Node


def look_up(changes, wanted):
    root = None
    for change in changes:  # 40 inserts 40, and -40 deletes it
        root = update(root, abs(change), change > 0)
    return [contains(root, key) for key in wanted]


def contains(node, key):
    while node and node.key != key:
        node = node.left if key < node.key else node.right
    return node is not None


def update(node, key, keep):  # returns the subtree's new root
    if node is None:
        if not keep:
            return None
        return Node(key=key, left=None, right=None)
    if key < node.key:
        node.left = update(node.left, key, keep)
    elif key > node.key:
        node.right = update(node.right, key, keep)
    elif not keep:
        if node.left is None or node.right is None:
            return node.left or node.right
        successor = node.right
        while successor.left:
            successor = successor.left
        node.key = successor.key
        node.right = update(node.right, node.key, False)
    return node
