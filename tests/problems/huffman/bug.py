from heapq import heappop, heappush

n, k = map(int, input().split())
bars = list(map(int, input().split()))

while (len(bars) - 1) % (k - 1) != 0:
    bars.append(0)

forest = sorted((weight, node) for node, weight in enumerate(bars))
fuel = 0
while len(forest) > 1:
    nodes = [heappop(forest)[1] for _ in range(k)]
    bars.append(sum(bars[node] for node in nodes))
    fuel += bars[-1]
    # The new bar is queued by its parts' numbers, not their weights.
    heappush(forest, (sum(nodes), len(bars) - 1))
print(fuel)
