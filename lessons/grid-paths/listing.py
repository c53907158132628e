MOD = 10**9 + 7


def count_paths(walls):
    # A path goes right or down, and never onto a 1.
    ways = fill_table(walls)
    return ways[-1][-1]


def fill_table(walls):
    # ways[r][c]: the paths from (0, 0) to (r, c).
    n = len(walls)
    m = len(walls[0])
    ways = [[0] * m for _ in range(n)]
    for r in range(n):
        for c in range(m):
            if walls[r][c] == 1:
                ways[r][c] = 0
            elif r == 0 and c == 0:
                ways[r][c] = 1
            else:
                above = ways[r - 1][c] if r > 0 else 0
                left = ways[r][c - 1] if c > 0 else 0
                ways[r][c] = (above + left) % MOD
    return ways
