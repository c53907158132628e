import sys

t = int(sys.stdin.readline())
streets = [tuple(map(int, sys.stdin.readline().split())) for _ in range(t)]
# For each street's n, k and d, print the number of ways.
