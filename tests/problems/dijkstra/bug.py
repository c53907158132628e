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
for town in hospitals:
    wait[town] = 0
queue = sorted((0, town) for town in hospitals)
while queue:
    d, u = heappop(queue)
    for v, time in graph[u]:
        # The first way to reach a town is kept.
        if wait[v] == -1:
            wait[v] = d + time
            heappush(queue, (wait[v], v))
print(*wait[1:])
