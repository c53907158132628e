import sys

n, q = map(int, input().split())
moves = [list(map(int, sys.stdin.readline().split())) for _ in range(q)]

# Card 0 is a dummy, which closes the deck into a circle.
below = list(range(1, n + 1)) + [0]
above = [n] + list(range(n))
for move in moves:
    if move[0] == 2:
        below, above = above, below
    elif move[1] != move[2]:
        _, x, y = move
        below[above[x]] = below[x]
        above[below[x]] = above[x]
        under = below[y]
        below[y] = x
        above[x] = y
        below[x] = under
        above[under] = x

deck = []
card = 0
for _ in range(n):
    card = below[card]
    deck.append(card)
print(" ".join(map(str, deck)))
