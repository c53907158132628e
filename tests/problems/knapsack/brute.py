from itertools import product

n, minutes = map(int, input().split())
options = []
for _ in range(n):
    a, p, b, q = map(int, input().split())
    options.append([(0, 0), (a, p), (b, q)])

plans = (zip(*plan) for plan in product(*options))
print(max(sum(points) for times, points in plans if sum(times) <= minutes))
