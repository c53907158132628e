import sys

input = sys.stdin.readline
n, q = map(int, input().split())
vats = [tuple(map(int, input().split())) for _ in range(n)]
orders = [tuple(map(int, input().split())) for _ in range(q)]

# For each order, print YES or NO.
