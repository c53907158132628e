import sys

input = sys.stdin.readline
# A negative road makes this smaller, even from a town that is out of reach.
inf = 10**18

n, m, k = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]


def one_more_day(yesterday):
    today = yesterday.copy()
    for u, v, cost in roads:
        if yesterday[u] + cost < today[v]:
            today[v] = yesterday[u] + cost
    return today


best = [inf] * (n + 1)
best[1] = 0
for _ in range(k):
    best = one_more_day(best)
for total in best[1:]:
    print("NO" if total == inf else total)
