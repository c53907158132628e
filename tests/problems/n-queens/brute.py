from itertools import combinations, permutations

n, k = map(int, input().split())
banned = set()
for _ in range(k):
    row, col, crop = map(int, input().split())
    banned.add((row - 1, col - 1, crop - 1))

# The sets of plots that one crop can have, as bits. A plan deals n disjoint ones to the crops.
shapes = [
    sum(1 << (row * n + col) for row, col in enumerate(cols))
    for cols in permutations(range(n))
    if sum(row == col for row, col in enumerate(cols)) == 1
    and sum(row + col == n - 1 for row, col in enumerate(cols)) == 1
]
print(
    sum(
        not any(dealt[crop] >> (row * n + col) & 1 for row, col, crop in banned)
        for chosen in combinations(shapes, n)
        if sum(chosen) == 2 ** (n * n) - 1
        for dealt in permutations(chosen)
    )
)
