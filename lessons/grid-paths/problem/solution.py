MOD = 10**9 + 7


def count_routes(n, m, closed):
    # Row 0 and column 0 are off the map, and stay 0.
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if (r, c) in closed:
                continue
            if r == 1 and c == 1:
                ways[r][c] = 1
            else:
                ways[r][c] = (ways[r - 1][c] + ways[r][c - 1]) % MOD
    return ways


n, m, k, q = map(int, input().split())
dug = [tuple(map(int, input().split())) for _ in range(k)]
fairs = [tuple(map(int, input().split())) for _ in range(q)]

before = count_routes(n, m, set(dug))
# Turned half way round, the map has the goal at (1, 1).
after = count_routes(n, m, {(n + 1 - r, m + 1 - c) for r, c in dug})
for r, c in fairs:
    spoilt = before[r][c] * after[n + 1 - r][m + 1 - c]
    print((before[n][m] - spoilt) % MOD)
