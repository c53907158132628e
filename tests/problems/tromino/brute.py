k, *pillar = map(int, input().split())
cracked = [tuple(map(int, input().split())) for _ in range(int(input()))]


def tiles(size, top, left, filled):
    """Every tile, in the mason's order."""
    if size == 1:
        return
    half = size // 2
    centre = [(top + half + y, left + half + x) for y in (-1, 0) for x in (-1, 0)]
    taken = {(r // half, c // half) for r, c in filled}
    laid = [(y, x) for y, x in centre if (y // half, x // half) not in taken]
    yield laid
    for y in (top, top + half):
        for x in (left, left + half):
            inside = [(r, c) for r, c in filled + laid if y <= r < y + half and x <= c < x + half]
            yield from tiles(half, y, x, inside)


floor = {tuple(pillar): 0}
for number, cells in enumerate(tiles(2**k, 0, 0, list(floor)), 1):
    floor.update(dict.fromkeys(cells, number))
    if all(cell in floor for cell in cracked):
        break
print(*(floor[cell] for cell in cracked))
