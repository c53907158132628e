n, tea, limit = map(int, input().split())
weights = list(map(int, input().split()))

# Print the least number of weights, or -1.
