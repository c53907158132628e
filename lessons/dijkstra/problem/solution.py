import sys
from heapq import heappop, heappush

input = sys.stdin.readline

n, m, k = map(int, input().split())
hospitals = list(map(int, input().split()))
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, time = map(int, input().split())
    graph[a].append((b, time))
    graph[b].append((a, time))

wait = [-1] * (n + 1)
queue = sorted((0, town) for town in hospitals)
while queue:
    d, u = heappop(queue)
    if wait[u] != -1:
        continue
    wait[u] = d
    for v, time in graph[u]:
        if wait[v] == -1:
            heappush(queue, (d + time, v))
print(*wait[1:])
