import sys

input = sys.stdin.readline

n, q = map(int, input().split())
parent = [0, 1] + [int(input()) for _ in range(n - 1)]
trips = [tuple(map(int, input().split())) for _ in range(q)]

# For each (a, b, k), print the station at which the ride ends.
