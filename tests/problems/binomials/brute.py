from itertools import combinations, pairwise

for _ in range(int(input())):
    n, k, d = map(int, input().split())
    plantings = combinations(range(n), k)
    print(sum(all(b - a > d for a, b in pairwise(holes)) for holes in plantings))
