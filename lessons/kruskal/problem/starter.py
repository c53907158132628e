import sys

input = sys.stdin.readline

n, m = map(int, input().split())
cables = []
for _ in range(m):
    u, v, cost = map(int, input().split())
    cables.append((cost, u, v))

# Print the least cost for each number of generators, from 1 to n.
