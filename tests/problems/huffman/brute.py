from functools import cache
from itertools import combinations

n, k = map(int, input().split())
bars = list(map(int, input().split()))


@cache
def least(bars):
    costs = []
    for size in range(2, k + 1):
        for melted in combinations(range(len(bars)), size):
            weight = sum(bars[i] for i in melted)
            rest = [bar for i, bar in enumerate(bars) if i not in melted]
            costs.append(weight + least(tuple(sorted([*rest, weight]))))
    return min(costs, default=0)


print(least(tuple(bars)))
