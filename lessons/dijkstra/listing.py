from heapq import heappop, heappush
from math import inf


def dijkstra(n, edges, source):
    # Vertices are 0 to n - 1. No weight is negative.
    graph = neighbours(n, edges)
    dist = [inf] * n
    parent = [None] * n
    settled = [False] * n
    dist[source] = 0
    queue = [(0, source)]
    while queue:
        d, u = heappop(queue)
        if settled[u]:
            continue
        settled[u] = True
        for v, weight in graph[u]:
            if d + weight < dist[v]:
                parent[v] = u
                dist[v] = d + weight
                heappush(queue, (dist[v], v))
    return dist


def neighbours(n, edges):
    graph = [[] for _ in range(n)]
    for a, b, weight in edges:
        graph[a].append((b, weight))
        graph[b].append((a, weight))
    return graph
