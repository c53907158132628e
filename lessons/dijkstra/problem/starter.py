import sys

input = sys.stdin.readline

n, m, k = map(int, input().split())
hospitals = list(map(int, input().split()))
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, time = map(int, input().split())
    graph[a].append((b, time))
    graph[b].append((a, time))

# Print how long each town waits.
