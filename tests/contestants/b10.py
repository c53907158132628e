n, m = map(int, input().split())
t = [tuple(map(int, input().split())) for _ in range(m)]
z = [0, 0] + [10**9] * (n - 1)
for _ in range(n):
    for a, b, c in t:
        z[b] = min(z[b], z[a] + c)
print(z[n])
