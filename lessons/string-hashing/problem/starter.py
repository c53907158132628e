n, k = map(int, input().split())
beads = input().strip()

# Print the number of different designs.
