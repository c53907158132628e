import sys
from collections import deque

input = sys.stdin.readline
FAR = 10**9


def bfs(graph, source):
    dist = [FAR] * len(graph)
    dist[source] = 0
    queue = deque([source])
    while queue:
        # The queue is really a stack.
        u = queue.pop()
        for v in graph[u]:
            if dist[v] == FAR:
                dist[v] = dist[u] + 1
                queue.append(v)
    return dist


n, m, q = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    graph[b].append(a)
plans = [tuple(map(int, input().split())) for _ in range(q)]

home = bfs(graph, 1)
school = bfs(graph, n)
for a, b in plans:
    best = min(home[n], home[a] + 1 + school[b], home[b] + 1 + school[a])
    print(best if best < FAR else -1)
