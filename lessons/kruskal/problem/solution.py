import sys

input = sys.stdin.readline


def find(parent, x):
    while parent[x] != x:
        x = parent[x]
    return x


n, m = map(int, input().split())
cables = []
for _ in range(m):
    u, v, cost = map(int, input().split())
    cables.append((cost, u, v))

cables.sort()
parent = list(range(n + 1))
size = [1] * (n + 1)
best = [-1] * (n + 1)
groups = n
best[groups] = 0
for cost, u, v in cables:
    a = find(parent, u)
    b = find(parent, v)
    if a == b:
        continue
    if size[a] < size[b]:
        a, b = b, a
    parent[b] = a
    size[a] += size[b]
    groups -= 1
    best[groups] = best[groups + 1] + cost
print(*best[1:])
