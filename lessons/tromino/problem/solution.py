import sys

input = sys.stdin.readline


def tile_at(size, mr, mc, row, col):
    # (mr, mc) is the square's filled cell. It and (row, col)
    # are counted from the square's own top left corner.
    before = 0
    while size > 1:
        half = size // 2
        taken = (2 if mr >= half else 0) + (1 if mc >= half else 0)
        quarter = (2 if row >= half else 0) + (1 if col >= half else 0)
        if quarter != taken:
            # The centre tile fills one cell of this quarter.
            mr = half if row >= half else half - 1
            mc = half if col >= half else half - 1
            if (mr, mc) == (row, col):
                return before + 1
        # Skip the centre tile and the earlier quarters.
        before += 1 + quarter * ((half * half - 1) // 3)
        mr, mc = mr % half, mc % half
        row, col = row % half, col % half
        size = half
    return 0


k, pillar_row, pillar_col = map(int, input().split())
q = int(input())
for _ in range(q):
    row, col = map(int, input().split())
    print(tile_at(2**k, pillar_row, pillar_col, row, col))
