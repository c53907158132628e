n, k = map(int, input().split())
kinds = list(map(int, input().split()))

places = [[] for _ in range(n + 1)]
left = 0
tours = 0
for right, kind in enumerate(kinds):
    seen = places[kind]
    seen.append(right)
    if len(seen) > k:
        left = max(left, seen[-k - 1] + 1)
    tours += right - left + 1
print(tours)
