import sys

input = sys.stdin.readline

n, q = map(int, input().split())
parent = [0, 1] + [int(input()) for _ in range(n - 1)]
trips = [tuple(map(int, input().split())) for _ in range(q)]

depth = [0] * (n + 1)
for v in range(2, n + 1):
    depth[v] = depth[parent[v]] + 1
up = [parent]
for _ in range(1, max(depth).bit_length()):
    half = up[-1]
    up.append([half[middle] for middle in half])


def climb(u, edges):
    while edges > 0:
        j = edges.bit_length() - 1
        u = up[j][u]
        edges -= 1 << j
    return u


def lca(u, v):
    if depth[u] < depth[v]:
        u, v = v, u
    u = climb(u, depth[u] - depth[v])
    if u == v:
        return u
    for jump in up:
        if jump[u] != jump[v]:
            u = jump[u]
            v = jump[v]
    return parent[u]


answers = []
for a, b, k in trips:
    top = depth[lca(a, b)]
    rise = depth[a] - top
    fall = depth[b] - top
    if k <= rise:
        answers.append(climb(a, k))
    else:
        answers.append(climb(b, max(0, rise + fall - k)))
print("\n".join(map(str, answers)))
