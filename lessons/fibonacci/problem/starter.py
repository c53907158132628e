m, k, a, b = map(int, input().split())
heaps = list(map(int, input().split()))

# Print the least cost for each heap.
