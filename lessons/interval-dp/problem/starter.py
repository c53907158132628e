n, length = map(int, input().split())
marks = list(map(int, input().split()))

# Print the least number of coins.
