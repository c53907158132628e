import sys

input = sys.stdin.readline

n, m, k = map(int, input().split())
price = list(map(int, input().split()))
roads = []
for _ in range(m):
    a, b = map(int, input().split())
    roads.append((a - 1, b - 1))

# Print the least total price. Here towns count from 0.
