n, m = map(int, input().split())
b = [input() for _ in range(n)]
c = [[0] * 1001 for _ in range(1001)]
c[0][1] = 1
for i in range(1, n + 1):
    for j in range(1, m + 1):
        if b[i - 1][j - 1] == ".": c[i][j] = c[i - 1][j] + c[i][j - 1]
print(c[n][m])
