import sys

input = sys.stdin.readline

n, q, m = map(int, input().split())
days = [tuple(map(int, input().split())) for _ in range(q)]

# For each (left, right, a, b), print that day's count modulo m.
