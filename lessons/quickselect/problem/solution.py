import random


def buses_before(time, lines, counts):
    # For each line, how many of its remaining buses leave before a time.
    return [
        min(count, max(0, (time - first + gap - 1) // gap))
        for (first, gap), count in zip(lines, counts)
    ]


n, m, k = map(int, input().split())
lines = [tuple(map(int, input().split())) for _ in range(n)]

counts = [m] * n
while True:
    # Every remaining bus is as likely to be the pivot.
    [line] = random.choices(range(n), weights=counts)
    first, gap = lines[line]
    pivot = first + gap * random.randrange(counts[line])
    smaller = buses_before(pivot, lines, counts)
    at_most = buses_before(pivot + 1, lines, counts)
    if k <= sum(smaller):
        counts = smaller
    elif k > sum(at_most):
        k -= sum(at_most)
        for i, dropped in enumerate(at_most):
            first, gap = lines[i]
            lines[i] = first + gap * dropped, gap
            counts[i] -= dropped
    else:
        break
print(pivot)
