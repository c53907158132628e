n, m = map(int, input().split())
price = list(map(int, input().split()))
habits = [[int(word) - 1 for word in input().split()] for _ in range(m)]

hears = [1 << u for u in range(n)]
for _ in range(n):
    for a, b in habits:
        hears[b] |= hears[a]
enough = [told for told in range(1 << n) if all(told & each for each in hears)]
print(min(sum(price[u] for u in range(n) if told >> u & 1) for told in enough))
