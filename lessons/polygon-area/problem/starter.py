import sys

input = sys.stdin.readline
n, q = map(int, input().split())
corners = [tuple(map(int, input().split())) for _ in range(n)]
fences = [tuple(map(int, input().split())) for _ in range(q)]

# For each fence, print twice the difference of the areas.
