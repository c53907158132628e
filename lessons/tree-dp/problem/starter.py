import sys

input = sys.stdin.readline

n = int(input())
income = [0] + list(map(int, input().split()))
graph = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, loss = map(int, input().split())
    graph[u].append((v, loss))
    graph[v].append((u, loss))

# Print the greatest total income.
