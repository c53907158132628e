import sys

input = sys.stdin.readline

n, m, k = map(int, input().split())
price = list(map(int, input().split()))
roads = []
for _ in range(m):
    a, b = map(int, input().split())
    roads.append((a - 1, b - 1))

WIDE = 10**15
# Town u has the entrance u and the exit n + u.
source, sink, size = 2 * n, 2 * n + 1, 2 * n + 2
near = [[] for _ in range(size)]
room = [[0] * size for _ in range(size)]


def add_pipe(a, b, capacity):
    near[a].append(b)
    near[b].append(a)
    room[a][b] += capacity


for u in range(n):
    add_pipe(u, n + u, price[u])
for a, b in roads:
    add_pipe(n + a, b, WIDE)
    add_pipe(n + b, a, WIDE)
for i in range(k):
    add_pipe(source, i, WIDE)
    add_pipe(2 * n - 1 - i, sink, WIDE)

total = 0
while True:
    parent = [-1] * size
    parent[source] = source
    queue = [source]
    for u in queue:
        for v in near[u]:
            if parent[v] == -1 and room[u][v] > 0:
                parent[v] = u
                queue.append(v)
    if parent[sink] == -1:
        break
    steps = []
    v = sink
    while v != source:
        steps.append((parent[v], v))
        v = parent[v]
    amount = min(room[u][v] for u, v in steps)
    for u, v in steps:
        room[u][v] -= amount
        room[v][u] += amount
    total += amount
print(total)
