m, k, a, b = map(int, input().split())
heaps = list(map(int, input().split()))

known = {}


def cost(n):
    if n <= k:
        return 0
    if n not in known:
        in_two = a + cost(n // 2) + cost((n + 1) // 2)
        in_three = b + cost(n // 3) + cost((n + 1) // 3) + cost((n + 2) // 3)
        known[n] = min(in_two, in_three)
    return known[n]


for n in heaps:
    print(cost(n))
