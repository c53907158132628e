import sys

input = sys.stdin.readline

n, m = map(int, input().split())
water = [0] + list(map(int, input().split()))
tunnels = [tuple(map(int, input().split())) for _ in range(m)]

parent = list(range(n + 1))
sizes = [1] * (n + 1)


def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]


best = max(water)
answers = []
for u, v in reversed(tunnels):
    answers.append(best)
    a = find(u)
    b = find(v)
    if a == b:
        continue
    if sizes[a] < sizes[b]:
        a, b = b, a
    parent[b] = a
    sizes[a] += sizes[b]
    water[a] += water[b]
    best = max(best, water[a])
print("\n".join(map(str, reversed(answers))))
