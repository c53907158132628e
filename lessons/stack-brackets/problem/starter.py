import sys

n = int(input())
text = "".join(sys.stdin.read().split())

# Print the number of balanced pieces.
