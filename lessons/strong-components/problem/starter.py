import sys

input = sys.stdin.readline

n, m = map(int, input().split())
price = [0] + list(map(int, input().split()))
outgoing = [[] for _ in range(n + 1)]
incoming = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    outgoing[a].append(b)
    incoming[b].append(a)

# Print the least total price.
