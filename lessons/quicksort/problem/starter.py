n = int(input())
weights = list(map(int, input().split()))

# Print the number of weighings.
