n = int(input())
profits = list(map(int, input().split()))

# Print the largest total profit.
