n, m, k = map(int, input().split())
hospitals = set(map(int, input().split()))
roads = [tuple(map(int, input().split())) for _ in range(m)]
roads += [(b, a, time) for a, b, time in roads]


def ways(town, seen):
    if town in hospitals:
        yield 0
    for a, b, time in roads:
        if a == town and b not in seen:
            yield from (time + rest for rest in ways(b, seen | {b}))


print(*(min(ways(town, {town}), default=-1) for town in range(1, n + 1)))
