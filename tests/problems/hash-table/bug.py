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
        # The keys keep their slots, and are not hashed again.
        table += [None] * len(table)
        total += count
print(total)
