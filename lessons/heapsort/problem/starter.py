n = int(input())
costs = [0] + list(map(int, input().split()))

# Print the largest total cost.
