import sys
def find(x):
    while p[x] != x:
        p[x] = p[p[x]]
        x = p[x]
    return x
data = iter(sys.stdin.buffer.read().split())
n, m = int(next(data)), int(next(data))
p = list(range(n + 1))
total = 0
for a, b, c in sorted(((int(next(data)), int(next(data)), int(next(data))) for _ in range(m)), key=lambda e: e[2]):
    a, b = find(a), find(b)
    if a != b:
        p[a] = b
        total += c
print(total)
