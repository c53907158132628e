n, k = map(int, input().split())
bars = list(map(int, input().split()))

# Print the least total fuel.
