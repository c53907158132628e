n, m = map(int, input().split())
y = [[0] * n for _ in range(n)]
for _ in range(m):
    a, b = map(int, input().split())
    y[a - 1][b - 1] = y[b - 1][a - 1] = 1
print(sum(y[a][b] & y[b][c] & y[c][a] for a in range(n) for b in range(a) for c in range(b)))
