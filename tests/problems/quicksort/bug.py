n = int(input())
weights = list(map(int, input().split()))

# Ranks start at 1, so that every weight has a place on each side.
rank = {weight: r for r, weight in enumerate(sorted(set(weights)), 1)}
places = len(rank) + 2
copies = [0] * places
pivots = []
for weight in weights:
    r = rank[weight]
    if copies[r] == 0:
        pivots.append(r)
    copies[r] += 1

# A pivot keeps the links that it had when it was unlinked.
lighter = [r - 1 for r in range(places)]
heavier = [r + 1 for r in range(places)]
for r in reversed(pivots):
    heavier[lighter[r]] = heavier[r]
    lighter[heavier[r]] = lighter[r]

depth = [-1] * places
total = 0
for r in pivots:
    depth[r] = max(depth[lighter[r]], depth[heavier[r]]) + 1
    # Stones join the equal zone without being examined.
    total += copies[r] * depth[r]
print(total)
