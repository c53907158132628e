n, k, m = map(int, input().split())
price = list(map(int, input().split()))
likes = {tuple(map(int, input().split())) for _ in range(m)}

# The most that can be earned with each set of rooms filled.
best = {frozenset(): 0}
for u in range(1, n + 1):
    for filled, earned in list(best.items()):
        for room in range(1, k + 1):
            if (u, room) in likes and room not in filled:
                more = filled | {room}
                best[more] = max(best.get(more, 0), earned + price[u - 1])
print(max(best.values()))
