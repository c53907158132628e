n = int(input())
numbers = list(map(int, input().split()))

# Print the cost of a roll call after each insertion.
