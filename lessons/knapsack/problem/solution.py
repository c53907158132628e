n, minutes = map(int, input().split())
chapters = [tuple(map(int, input().split())) for _ in range(n)]

# best[t]: the most points from the chapters so far, in t minutes.
best = [0] * (minutes + 1)
for a, p, b, q in chapters:
    above = best
    best = above.copy()
    for time, points in (a, p), (b, q):
        for t in range(time, minutes + 1):
            take = above[t - time] + points
            if take > best[t]:
                best[t] = take
print(best[minutes])
