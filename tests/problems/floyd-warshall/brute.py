n, m, q = map(int, input().split())
warmth = [None, *map(int, input().split())]
flights = [tuple(map(int, input().split())) for _ in range(m)]


def prices(airport, goal, limit, seen):
    if airport == goal:
        yield 0
    elif len(seen) == 1 or warmth[airport] <= limit:
        for u, v, price in flights:
            if u == airport and v not in seen:
                yield from (price + rest for rest in prices(v, goal, limit, seen | {v}))


for _ in range(q):
    a, b, limit = map(int, input().split())
    print(min(prices(a, b, limit, {a}), default=-1))
