from math import comb

n, m, k, q = map(int, input().split())
dug = {tuple(map(int, input().split())) for _ in range(k)}
fairs = [tuple(map(int, input().split())) for _ in range(q)]


def free_routes(a, b):
    down, right = b[0] - a[0], b[1] - a[1]
    return comb(down + right, down) if min(down, right) >= 0 else 0


# From all routes, take away those whose first closed crossing is each one in turn.
for fair in fairs:
    first = {}
    for crossing in [*sorted(dug | {fair}), (n, m)]:
        spoilt = sum(count * free_routes(closed, crossing) for closed, count in first.items())
        first[crossing] = free_routes((1, 1), crossing) - spoilt
    print(first[n, m] % (10**9 + 7))
