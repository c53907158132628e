from collections import defaultdict
from math import prod
from sys import stdin
N = 10**6 + 1
spf = list(range(N))
for i in range(1000, 1, -1):
    spf[i * i::i] = [i] * len(range(i * i, N, i))
next(stdin)
for line in stdin:
    x, e = int(line), defaultdict(int)
    while x > 1:
        e[spf[x]] += 1
        x //= spf[x]
    print(prod(k + 1 for k in e.values()))
