def kruskal(n, edges):
    # An edge is (weight, u, v), so the lightest sorts first.
    edges.sort()
    parent = list(range(n))
    size = [1] * n
    total, chosen = 0, []
    for weight, u, v in edges:
        a = find(parent, u)
        b = find(parent, v)
        if a == b:
            continue
        if size[a] < size[b]:
            a, b = b, a
        parent[b] = a
        size[a] += size[b]
        total += weight
        chosen.append((u, v))
    return total, chosen


def find(parent, x):
    while parent[x] != x:
        x = parent[x]
    return x
