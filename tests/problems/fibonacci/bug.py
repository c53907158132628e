m, k, a, b = map(int, input().split())
heaps = list(map(int, input().split()))

known = {}


def cost(n):
    if n <= k:
        return 0
    if n not in known:
        # The memo is read before anything has filled it.
        in_two = a + known.get(n // 2, 0) + cost((n + 1) // 2)
        in_three = b + cost(n // 3) + cost((n + 1) // 3) + cost((n + 2) // 3)
        known[n] = min(in_two, in_three)
    return known[n]


for n in heaps:
    print(cost(n))
