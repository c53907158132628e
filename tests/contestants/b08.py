n = int(input())
a = list(map(int, input().split()))
k = [0] * (4 * n)
def f(i, l, r):
    if l == r:
        k[i] = a[l]
        return
    m = (l + r) // 2
    f(2 * i + 1, l, m)
    f(2 * i + 2, m + 1, r)
    k[i] = max(k[2 * i + 1], k[2 * i + 2])
f(0, 0, n - 1)
print(k[0])
