n = int(input())
heights = list(map(int, input().split()))

for i in range(n):
    sides = range(1, n - i + 1)
    print(max(s for s in sides if all(h >= s for h in heights[i : i + s])))
