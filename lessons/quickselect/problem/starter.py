n, m, k = map(int, input().split())
lines = [tuple(map(int, input().split())) for _ in range(n)]

# Print the time at which the k-th bus leaves.
