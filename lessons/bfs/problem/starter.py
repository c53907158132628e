import sys

input = sys.stdin.readline

n, m, q = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    graph[b].append(a)
plans = [tuple(map(int, input().split())) for _ in range(q)]

# For each plan, print the fewest bridges from island 1 to island n.
