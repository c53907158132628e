n = int(input())
h = list(map(int, input().split()))

print(max(min(h[i], h[j]) * (j - i + 1) for j in range(n) for i in range(j)))
