import sys

input = sys.stdin.readline

n, m, k = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]

# Print the least cost for each town, or NO.
