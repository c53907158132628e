low, high = map(int, input().split())
# Print how many of the numbers make the show impossible.
