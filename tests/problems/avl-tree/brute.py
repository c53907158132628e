def height(tree):
    return 1 + max(height(tree[0]), height(tree[2])) if tree else 0


def opened(tree, key, count):
    if count == 0:
        return [tree]
    left, own, right = tree
    if key < own:
        return opened(left, key, count - 1) + [own, right]
    return [left, own] + opened(right, key, count - 1)


def with_key(tree, key):
    left, own, right = tree or ((), key, ())
    if key < own:
        left = with_key(left, key)
    if key > own:
        right = with_key(right, key)
    if abs(height(left) - height(right)) < 2:
        return left, own, right
    a, x, b, y, c, z, d = opened((left, own, right), key, 3)
    return (a, x, b), y, (c, z, d)


def cost(tree, level):
    return level + cost(tree[0], level + 1) + cost(tree[2], level + 1) if tree else 0


input()
tree = ()
for key in map(int, input().split()):
    tree = with_key(tree, key)
    print(cost(tree, 1))
