n, m = map(int, input().split())
farm = [input() for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(m)]
soil = {(r, c) for r, c in cells if farm[r][c] == "."}


def watered(well):
    # A well may go where the boulder was: any cell of the best patch does as well.
    wet = {well}
    while True:
        near = {cell for r, c in wet for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        more = (near & soil) - wet
        if not more:
            return len(wet)
        wet |= more


print(max(map(watered, cells)))
