n, m, q = map(int, input().split())
bridges = [tuple(map(int, input().split())) for _ in range(m)]


def ways(island, seen, bridges):
    if island == n:
        yield 0
    for a, b in bridges:
        if a == island and b not in seen:
            yield from (1 + rest for rest in ways(b, seen | {b}, bridges))


for _ in range(q):
    built = {*bridges, tuple(map(int, input().split()))}
    print(min(ways(1, {1}, built | {(b, a) for a, b in built}), default=-1))
