from collections import Counter

n = int(input())
takings = Counter()
for _ in range(n):
    least, most = map(int, input().split())
    for price in range(least, most + 1):
        takings[price] += price
print(max(takings.values()))
