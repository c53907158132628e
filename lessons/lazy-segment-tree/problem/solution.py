import sys

input = sys.stdin.readline

n, q, m = map(int, input().split())
days = [tuple(map(int, input().split())) for _ in range(q)]

# Each dish below a node is owed the change x -> factor * x + extra.
tree = [0] * (4 * n)
factor = [1] * (4 * n)
extra = [0] * (4 * n)


def mark(node, size, a, b):
    tree[node] = (a * tree[node] + b * size) % m
    factor[node] = a * factor[node] % m
    extra[node] = (a * extra[node] + b) % m


def treat(node, lo, hi, left, right, a, b):
    if right <= lo or hi <= left:
        return 0
    if left <= lo and hi <= right:
        mark(node, hi - lo, a, b)
        return tree[node]
    mid = (lo + hi) // 2
    mark(2 * node, mid - lo, factor[node], extra[node])
    mark(2 * node + 1, hi - mid, factor[node], extra[node])
    factor[node] = 1
    extra[node] = 0
    total = treat(2 * node, lo, mid, left, right, a, b)
    total += treat(2 * node + 1, mid, hi, left, right, a, b)
    tree[node] = (tree[2 * node] + tree[2 * node + 1]) % m
    return total % m


for left, right, a, b in days:
    print(treat(1, 0, n, left - 1, right, a, b))
