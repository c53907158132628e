import sys

input = sys.stdin.readline

n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, water = map(int, input().split())
    graph[a].append((b, water))
    graph[b].append((a, water))

# Print the smallest skin for each k from 1 to n.
