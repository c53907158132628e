n = int(input())
profits = list(map(int, input().split()))

# Print the number of bad periods.
