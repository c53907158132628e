n, k = map(int, input().split())
kinds = list(map(int, input().split()))

# Print the number of tours that are not boring.
