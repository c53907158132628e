import sys

input = sys.stdin.readline

n = int(input())
income = [0] + list(map(int, input().split()))
graph = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, loss = map(int, input().split())
    graph[u].append((v, loss))
    graph[v].append((u, loss))

# Each square with its parent and their loss, parents first.
order = [(1, 0, 0)]
for u, parent, _ in order:
    for v, loss in graph[u]:
        if v != parent:
            order.append((v, u, loss))

take = income[:]
skip = [0] * (n + 1)
for v, u, loss in reversed(order[1:]):
    take[u] += max(take[v] - loss, skip[v])
    skip[u] += take[v]
print(max(take[1], skip[1]))
