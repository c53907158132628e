from math import inf


def coin_change(coins, amount):
    fewest, last = fill_table(coins, amount)
    if fewest[amount] == inf:
        return -1, []
    paid = walk_back(last, amount)
    return fewest[amount], paid


def fill_table(coins, amount):
    # fewest[x]: the fewest coins that add up to exactly x.
    # last[x]: the first coin in the list that achieves it.
    fewest = [inf] * (amount + 1)
    last = [0] * (amount + 1)
    fewest[0] = 0
    for x in range(1, amount + 1):
        for coin in coins:
            if coin <= x and fewest[x - coin] + 1 < fewest[x]:
                fewest[x] = fewest[x - coin] + 1
                last[x] = coin
    return fewest, last


def walk_back(last, x):
    paid = []
    while x > 0:
        paid.append(last[x])
        x -= last[x]
    return paid
