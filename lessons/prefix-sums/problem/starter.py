import sys

input = sys.stdin.readline
n, q = map(int, input().split())
fruit = list(map(int, input().split()))
buyers = [tuple(map(int, input().split())) for _ in range(q)]

# Print each buyer's cost.
