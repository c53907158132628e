n, m = map(int, input().split())
farm = [input() for _ in range(n)]

# Print the largest number of cells that can be watered.
