import sys
from math import inf

input = sys.stdin.readline

n, m, q = map(int, input().split())
warmth = list(map(int, input().split()))
flights = [tuple(map(int, input().split())) for _ in range(m)]
parcels = [tuple(map(int, input().split())) for _ in range(q)]

dist = [[inf] * n for _ in range(n)]
for u in range(n):
    dist[u][u] = 0
for u, v, price in flights:
    dist[u - 1][v - 1] = min(dist[u - 1][v - 1], price)


def allow(k):
    onward = dist[k]
    for row in dist:
        to_stop = row[k]
        for j in range(n):
            if to_stop + onward[j] < row[j]:
                row[j] = to_stop + onward[j]


# The coldest airport is last, to be taken first.
waiting = sorted(range(n), key=lambda k: -warmth[k])
answers = [-1] * q
for index in sorted(range(q), key=lambda i: parcels[i][2]):
    a, b, limit = parcels[index]
    while waiting and warmth[waiting[-1]] <= limit:
        allow(waiting.pop())
    if dist[a - 1][b - 1] < inf:
        answers[index] = dist[a - 1][b - 1]
print("\n".join(map(str, answers)))
