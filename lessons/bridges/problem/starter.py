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

# Print how many pairs of people each cable's repair parts.
