from math import inf


def bellman_ford(n, edges, source):
    # An edge (u, v, weight) leads from u to v, and not back.
    dist = [inf] * n
    parent = [None] * n
    dist[source] = 0
    k = 0  # rounds so far
    changed = True
    while changed and k < n:
        k += 1
        changed = False
        for u, v, weight in edges:
            if dist[u] + weight < dist[v]:
                dist[v] = dist[u] + weight
                parent[v] = u
                changed = True
    # Only a negative cycle lets round n change anything.
    has_cycle = changed
    if has_cycle:
        return []
    return dist
