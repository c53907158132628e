import sys

input = sys.stdin.readline
sys.setrecursionlimit(10_000)

n, m = map(int, input().split())
people = [0] + list(map(int, input().split()))
graph = [[] for _ in range(n + 1)]
for edge in range(m):
    a, b = map(int, input().split())
    graph[a].append((b, edge))
    graph[b].append((a, edge))

total = sum(people)
entry = [-1] * (n + 1)
low = [-1] * (n + 1)
parted = [0] * m
timer = 0


def dfs(u, came_by, parent=0):
    # Returns the number of people in the subtree of u.
    global timer
    entry[u] = timer
    low[u] = timer
    timer += 1
    below = people[u]
    for v, edge in graph[u]:
        if entry[v] == -1:
            below += dfs(v, edge, u)
            low[u] = min(low[u], low[v])
        elif v != parent:  # A parallel edge is skipped too.
            low[u] = min(low[u], entry[v])
    if came_by != -1 and low[u] == entry[u]:
        parted[came_by] = below * (total - below)
    return below


dfs(1, -1)
print(*parted)
