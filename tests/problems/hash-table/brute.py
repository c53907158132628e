import sys


def insert(table, key):
    for looks in range(1, len(table) + 1):
        slot = (key + looks - 1) % len(table)
        if table[slot] is None:
            table[slot] = key
            return looks


n, size, *keys = map(int, sys.stdin.read().split())
table = [None] * size
total = 0
for count, key in enumerate(keys, 1):
    total += insert(table, key)
    if 2 * count > len(table):
        old, table = table, [None] * (2 * len(table))
        total += sum(insert(table, each) for each in old if each is not None)
print(total)
