places = [False]
coins = 0
for _ in range(int(input())):
    kind, k = map(int, input().split())
    for _ in range(k):
        if kind == 1:
            if all(places):
                coins += sum(places)
                places += [False] * len(places)
            places[places.index(False)] = True
        elif any(places):
            places[sum(places) - 1] = False
            if 4 * sum(places) == len(places):
                coins += sum(places)
                places = places[: len(places) // 2]
print(coins, len(places))
