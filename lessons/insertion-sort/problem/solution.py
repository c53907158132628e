import sys

input = sys.stdin.readline

n = int(input())
# Skiers are numbered from 1.
times = [0] + [int(input()) for _ in range(n)]

# Skier 0, with time 0, stays above everyone.
board = list(range(n + 1))
above = []
for skier in range(1, n + 1):
    hole = skier
    while times[board[hole - 1]] > times[skier]:
        board[hole] = board[hole - 1]
        hole -= 1
    board[hole] = skier
    above.append(board[hole - 1])
print(*above)
