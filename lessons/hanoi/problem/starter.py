import sys

input = sys.stdin.readline

t = int(input())
for _ in range(t):
    n, m = map(int, input().split())
    # Print the peg of each disc, from the largest to the smallest.
