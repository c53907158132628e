import sys

input = sys.stdin.readline

k, pillar_row, pillar_col = map(int, input().split())
q = int(input())
for _ in range(q):
    row, col = map(int, input().split())
    # Print the number of the tile on this cell.
