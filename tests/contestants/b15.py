n = int(input())
v = list(map(int, input().split()))
for i in range(n):
    for j in range(n - 1 - i):
        if v[j] > v[j + 1]:
            v[j], v[j + 1] = v[j + 1], v[j]
print(*v)
