import sys

input = sys.stdin.readline

n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for edge in range(m):
    a, b = map(int, input().split())
    graph[a].append((b, edge))
    graph[b].append((a, edge))

# Print the smallest row, or -1.
