import sys

input = sys.stdin.readline

n = int(input())
# Skiers are numbered from 1.
times = [0] + [int(input()) for _ in range(n)]

# Print who is directly above each skier when they finish, or 0.
