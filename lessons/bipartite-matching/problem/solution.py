import sys

input = sys.stdin.readline

n, k, m = map(int, input().split())
price = [0] + list(map(int, input().split()))
likes = [[] for _ in range(n + 1)]
for _ in range(m):
    traveller, room = map(int, input().split())
    likes[traveller].append(room)

guest = [0] * (k + 1)


def place(u, seen):
    for room in likes[u]:
        if not seen[room]:
            seen[room] = True
            if guest[room] == 0 or place(guest[room], seen):
                guest[room] = u
                return True
    return False


total = 0
for u in sorted(range(1, n + 1), key=lambda u: -price[u]):
    if place(u, [False] * (k + 1)):
        total += price[u]
print(total)
