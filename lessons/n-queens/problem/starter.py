n, k = map(int, input().split())
banned = set()
for _ in range(k):
    row, col, crop = map(int, input().split())
    banned.add((row - 1, col - 1, crop - 1))

# Print the number of plans.
