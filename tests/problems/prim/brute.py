n, m = map(int, input().split())
tracks = [tuple(map(int, input().split())) for _ in range(m)]


def visited(skin):
    seen = {1}
    for _ in range(n):
        for a, b, water in tracks:
            if water <= skin and (a in seen or b in seen):
                seen |= {a, b}
    return len(seen)


counts = {skin: visited(skin) for skin in [0] + [water for _, _, water in tracks]}
for k in range(1, n + 1):
    print(min((skin for skin in counts if counts[skin] >= k), default=-1))
