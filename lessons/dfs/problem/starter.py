import sys

input = sys.stdin.readline
sys.setrecursionlimit(10_000)

n, m = map(int, input().split())
duration = [0] + list(map(int, input().split()))
needs = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    needs[b].append(a)

# Print when each job finishes.
