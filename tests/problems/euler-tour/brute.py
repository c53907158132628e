n, m = map(int, input().split())
dominoes = sorted(tuple(sorted(map(int, input().split()))) for _ in range(m))


def smallest(row, left):
    if not left:
        return row
    for number in range(1, n + 1):
        domino = tuple(sorted((row[-1], number)))
        if domino in left:
            at = left.index(domino)
            if found := smallest([*row, number], left[:at] + left[at + 1 :]):
                return found
    return None


rows = (smallest([first], dominoes) for first in range(1, n + 1))
print(*next(filter(None, rows), [-1]))
