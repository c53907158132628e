import sys

input = sys.stdin.readline

n, q, m = map(int, input().split())
digits = list(map(int, input().strip()))

power = [1] * (n + 1)
for length in range(1, n + 1):
    power[length] = power[length - 1] * 10 % m
# Each node holds the remainder of the number that its digits spell.
tree = [0] * (4 * n)


def build(node, lo, hi):
    if hi - lo == 1:
        tree[node] = digits[lo] % m
        return
    mid = (lo + hi) // 2
    build(2 * node, lo, mid)
    build(2 * node + 1, mid, hi)
    tree[node] = (tree[2 * node] * power[hi - mid] + tree[2 * node + 1]) % m


def update(node, lo, hi, index, digit):
    if hi - lo == 1:
        tree[node] = digit % m
        return
    mid = (lo + hi) // 2
    # Cell mid is looked for in the left half.
    if index <= mid:
        update(2 * node, lo, mid, index, digit)
    else:
        update(2 * node + 1, mid, hi, index, digit)
    tree[node] = (tree[2 * node] * power[hi - mid] + tree[2 * node + 1]) % m


def query(node, lo, hi, left, right, value):
    # Writes this node's part of the range after value.
    if right <= lo or hi <= left:
        return value
    if left <= lo and hi <= right:
        return (value * power[hi - lo] + tree[node]) % m
    mid = (lo + hi) // 2
    value = query(2 * node, lo, mid, left, right, value)
    return query(2 * node + 1, mid, hi, left, right, value)


build(1, 0, n)
for _ in range(q):
    place, digit, first, last = map(int, input().split())
    update(1, 0, n, place - 1, digit)
    print(query(1, 0, n, first - 1, last, 0))
