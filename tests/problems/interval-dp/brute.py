from itertools import permutations

n, length = map(int, input().split())
marks = list(map(int, input().split()))


def paid(order):
    sawn, coins = [0, length], 0
    for mark in order:
        coins += min(x for x in sawn if x > mark) - max(x for x in sawn if x < mark)
        sawn.append(mark)
    return coins


print(min(paid(order) for order in permutations(marks)))
