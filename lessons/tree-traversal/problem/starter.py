import sys

input = sys.stdin.readline

n, q = map(int, input().split())
language = [0] + list(map(int, input().split()))
children = [[] for _ in range(n + 1)]
for v in range(2, n + 1):
    children[int(input())].append(v)
enquiries = [tuple(map(int, input().split())) for _ in range(q)]

# For each (v, c), print how many in the team of v know language c.
