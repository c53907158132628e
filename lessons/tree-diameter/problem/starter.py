import sys

input = sys.stdin.readline

n, k = map(int, input().split())
customers = list(map(int, input().split()))
graph = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, length = map(int, input().split())
    graph[u].append((v, length))
    graph[v].append((u, length))

# For each town, print the distance to its farthest customer.
