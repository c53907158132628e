from itertools import combinations, permutations

n, m, k = map(int, input().split())
levels = list(map(int, input().split()))
books = list(map(int, input().split()))

ways = sum(
    all(book <= level for book, level in zip(lent, readers))
    for readers in combinations(levels, k)
    for lent in permutations(books, k)
)
print(ways % (10**9 + 7))
