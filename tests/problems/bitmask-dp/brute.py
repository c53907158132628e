from itertools import permutations

n, m = map(int, input().split())
feuds = {tuple(map(int, input().split())) for _ in range(m)}
feuds |= {(b, a) for a, b in feuds}

orders = permutations(range(2, n + 1))
print(sum(feuds.isdisjoint(zip((1, *order), (*order, 1))) for order in orders))
