n = int(input())
heights = list(map(int, input().split()))

# Print the most nights.
