import sys

input = sys.stdin.readline

n, m = map(int, input().split())
water = [0] + list(map(int, input().split()))
tunnels = [tuple(map(int, input().split())) for _ in range(m)]

# Print the water of the richest network after each collapse.
