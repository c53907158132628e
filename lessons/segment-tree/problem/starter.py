import sys

input = sys.stdin.readline

n, q, m = map(int, input().split())
digits = list(map(int, input().strip()))
for _ in range(q):
    place, digit, first, last = map(int, input().split())
    # Set the wheel, and print the remainder that this visitor sees.
