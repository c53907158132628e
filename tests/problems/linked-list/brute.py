import sys

n, q = map(int, input().split())
moves = [list(map(int, sys.stdin.readline().split())) for _ in range(q)]

deck = list(range(1, n + 1))
for move in moves:
    if move[0] == 2:
        deck.reverse()
    elif move[1] != move[2]:
        deck.remove(move[1])
        deck.insert(deck.index(move[2]) + 1, move[1])
print(*deck)
