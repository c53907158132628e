n = int(input())
prices = list(map(int, input().split()))

# Print the sum of the swings of all periods.
