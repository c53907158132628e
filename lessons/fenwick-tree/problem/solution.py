from itertools import accumulate

n, q = map(int, input().split())
weights = list(map(int, input().split()))
asked = list(map(int, input().split()))

# Shelves count from the top, and the first q start empty.
size = n + q
shelf = list(range(q + 1, size + 1))
prefix = [0] * (q + 1) + list(accumulate(weights))
tree = [prefix[i] - prefix[i - (i & -i)] for i in range(size + 1)]


def add(i, delta):
    while i <= size:
        tree[i] += delta
        i += i & -i


def prefix_sum(i):
    total = 0
    while i > 0:
        total += tree[i]
        i -= i & -i
    return total


for turn, number in enumerate(asked):
    carpet = number - 1
    add(shelf[carpet], -weights[carpet])
    print(prefix_sum(shelf[carpet]))
    shelf[carpet] = q - turn
    add(shelf[carpet], weights[carpet])
