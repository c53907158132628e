n, m, k = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]

# Every town and total with which a journey can end.
ends = {(1, 0)}
for _ in range(k):
    ends |= {(v, total + cost) for town, total in ends for u, v, cost in roads if u == town}
for town in range(1, n + 1):
    print(min((total for end, total in ends if end == town), default="NO"))
