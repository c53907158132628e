import sys

input = sys.stdin.readline

n, k, m = map(int, input().split())
price = [0] + list(map(int, input().split()))
likes = [[] for _ in range(n + 1)]
for _ in range(m):
    traveller, room = map(int, input().split())
    likes[traveller].append(room)

# Print the most that the innkeeper can earn.
