n, capacity = map(int, input().split())
arrivals = list(map(int, input().split()))
lengths = list(map(int, input().split()))

# Print when each car is finished, or -1.
