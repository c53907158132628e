from collections import Counter
from itertools import accumulate
n = int(input())
seen = Counter(s % n for s in accumulate(map(int, input().split()), initial=0))
print(sum(c * (c - 1) // 2 for c in seen.values()))
