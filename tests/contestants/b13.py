n = int(input())
z = [0] * 1000001
for i in range(2, n + 1):
    z[i] = 1 + min(z[i - 1], z[i // 2] + i % 2)
print(z[n])
