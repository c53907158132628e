n, q, m = map(int, input().split())
wall = list(input().strip())
for _ in range(q):
    place, digit, first, last = map(int, input().split())
    wall[place - 1] = str(digit)
    print(int("".join(wall[first - 1 : last])) % m)
