import sys

input = sys.stdin.readline

n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for edge in range(m):
    a, b = map(int, input().split())
    graph[a].append((b, edge))
    graph[b].append((a, edge))

for ends in graph:
    ends.sort(reverse=True)
odd = [u for u in range(1, n + 1) if len(graph[u]) % 2 == 1]
present = [u for u in range(1, n + 1) if graph[u]]

stack = [odd[0] if odd else present[0]]
row = []
while stack:
    u = stack[-1]
    if not graph[u]:
        row.append(stack.pop())
    else:
        v, edge = graph[u].pop()
        # The edge is gone from this end only.
        stack.append(v)

if len(odd) > 2 or len(row) != m + 1:
    print(-1)
else:
    print(" ".join(map(str, reversed(row))))
