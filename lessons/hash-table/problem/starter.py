import sys

n, size, *keys = map(int, sys.stdin.read().split())

# Print the total number of looks.
