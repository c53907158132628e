from bisect import bisect_right

MOD = 10**9 + 7

n, m, k = map(int, input().split())
levels = list(map(int, input().split()))
books = list(map(int, input().split()))

books.sort()
# ways[j]: the ways to lend j books to the readers so far.
ways = [1] + [0] * k
for level in sorted(levels):
    readable = bisect_right(books, level)
    for j in range(min(k, readable), 0, -1):
        free = readable - (j - 1)
        ways[j] = (ways[j] + ways[j - 1] * free) % MOD
print(ways[k])
