from heapq import heappop, heappush

m, k, a, b = map(int, input().split())
heaps = list(map(int, input().split()))


def cheapest(n):
    """Searches whole sets of parts, the cheapest first, dealing out grains one by one."""
    queue = [(0, [n])]
    while True:
        paid, parts = heappop(queue)
        *rest, largest = parts
        if largest <= k:
            return paid
        for count, price in ((2, a), (3, b)):
            dealt = [0] * count
            for grain in range(largest):
                dealt[grain % count] += 1
            heappush(queue, (paid + price, sorted(rest + dealt)))


print(*map(cheapest, heaps))
