from collections import defaultdict


def count_coins(n, p, q):
    coins = 0
    # How many orders of each length this level has.
    level = {n: 1}
    while level:
        below = defaultdict(int)
        for length, orders in level.items():
            coins += length * orders
            if length > 1:
                below[(length + 1) // 2] += p * orders
                below[length // 2] = q * orders
        level = below
    return coins


t = int(input())
for _ in range(t):
    n, p, q = map(int, input().split())
    print(count_coins(n, p, q))
