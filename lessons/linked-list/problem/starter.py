import sys

n, q = map(int, input().split())
moves = [list(map(int, sys.stdin.readline().split())) for _ in range(q)]

# A move is [1, x, y] or [2]. Print the cards from top to bottom.
