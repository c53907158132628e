from array import array
M, N = 10**9 + 7, 10**6
f = array("l", [1]) * (N + 1)
for i in range(1, N + 1):
    f[i] = f[i - 1] * i % M
for _ in range(int(input())):
    a, b = map(int, input().split())
    print(f[a] * pow(f[b] * f[a - b], -1, M) % M)
