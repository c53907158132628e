n = int(input())
crates = 0
room = 1
coins = 0
for _ in range(n):
    kind, k = map(int, input().split())
    if kind == 1:
        crates += k
        while crates > room:
            coins += room
            room += 2
    else:
        crates = max(0, crates - k)
        while room >= 4 and crates <= room // 4:
            coins += room // 4
            room //= 2
print(coins, room)
