n, k = map(int, input().split())
stages = list(map(int, input().split()))

# Print the least possible effort of the hardest day.
