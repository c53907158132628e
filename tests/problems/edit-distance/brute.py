from itertools import combinations

gene, strand = input(), input()


def distance(a, b):
    """Pairs letters in order, in every way. The others are deleted or inserted."""
    return min(
        len(a) + len(b) - 2 * pairs + sum(x != y for x, y in zip(top, bottom))
        for pairs in range(min(len(a), len(b)) + 1)
        for top in set(combinations(a, pairs))
        for bottom in set(combinations(b, pairs))
    )


pieces = {strand[start:end] for start, end in combinations(range(len(strand) + 1), 2)}
print(min(distance(gene, piece) for piece in pieces))
