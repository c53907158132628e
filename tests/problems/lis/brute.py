from itertools import combinations, pairwise

n = int(input())
heights = list(map(int, input().split()))


def is_allowed(nights):
    top = nights.index(max(nights))
    return all(a < b if at < top else a > b for at, (a, b) in enumerate(pairwise(nights)))


print(max(size for size in range(1, n + 1) if any(map(is_allowed, combinations(heights, size)))))
