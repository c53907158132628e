n = int(input())
p = [0] + list(map(int, input().split()))
s, k = set(), 0
for i in range(1, n + 1):
    k += i not in s
    while i not in s:
        s.add(i)
        i = p[i]
print(k)
