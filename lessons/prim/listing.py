from heapq import heappop, heappush
from math import inf


def prim(graph, start):
    # graph[u] has a pair (v, weight) for each edge at u.
    n = len(graph)
    cost = [inf] * n
    parent = [None] * n
    in_tree = [False] * n
    total, size = 0, 0
    cost[start] = 0
    queue = [(0, start)]
    while queue:
        _, u = heappop(queue)
        if in_tree[u]:
            continue
        total += cost[u]
        size += 1
        in_tree[u] = True
        for v, weight in graph[u]:
            if not in_tree[v] and weight < cost[v]:
                parent[v] = u
                cost[v] = weight
                heappush(queue, (cost[v], v))
    return total, size  # size < n if the graph is in pieces
