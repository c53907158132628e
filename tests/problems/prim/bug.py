import sys
from heapq import heappop, heappush

input = sys.stdin.readline

n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, water = map(int, input().split())
    graph[a].append((b, water))
    graph[b].append((a, water))

in_tree = [False] * (n + 1)
answers = []
skin = 0
queue = [(0, 1)]
while queue:
    cost, u = heappop(queue)
    if in_tree[u]:
        continue
    in_tree[u] = True
    skin = max(skin, cost)
    answers.append(skin)
    for v, water in graph[u]:
        if not in_tree[v]:
            # The whole path is counted, not its last track.
            heappush(queue, (cost + water, v))
answers += [-1] * (n - len(answers))
print(*answers)
