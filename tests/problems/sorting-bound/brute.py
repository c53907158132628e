from functools import cache


@cache
def cost(low, high, a, b):
    if low == high:
        return 0
    return min(
        max(a + cost(weight, high, a, b), b + cost(low, weight - 1, a, b))
        for weight in range(low + 1, high + 1)
    )


for _ in range(int(input())):
    n, a, b = map(int, input().split())
    print(cost(1, n, a, b))
