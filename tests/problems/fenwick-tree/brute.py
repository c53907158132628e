n, q = map(int, input().split())
weights = [0, *map(int, input().split())]
pile = list(range(1, n + 1))
for carpet in map(int, input().split()):
    print(sum(weights[other] for other in pile[: pile.index(carpet)]))
    pile.remove(carpet)
    pile.insert(0, carpet)
