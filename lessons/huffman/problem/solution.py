from heapq import heapify, heappop, heappush

n, k = map(int, input().split())
bars = list(map(int, input().split()))

# Bars that weigh nothing let every melt take exactly k.
while (len(bars) - 1) % (k - 1) != 0:
    bars.append(0)

heapify(bars)
fuel = 0
while len(bars) > 1:
    weight = 0
    for _ in range(k):
        weight += heappop(bars)
    fuel += weight
    heappush(bars, weight)
print(fuel)
