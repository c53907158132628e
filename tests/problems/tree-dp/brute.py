from itertools import product

n = int(input())
income = list(map(int, input().split()))
streets = [tuple(map(int, input().split())) for _ in range(n - 1)]
best = 0
for is_open in product([0, 1], repeat=n):
    total = sum(a * b for a, b in zip(income, is_open))
    total -= sum(loss * is_open[u - 1] * is_open[v - 1] for u, v, loss in streets)
    best = max(best, total)
print(best)
