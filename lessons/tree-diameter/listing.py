from collections import deque


def distances(graph, source):
    dist = [-1] * len(graph)
    dist[source] = 0
    queue = deque([source])
    while queue:
        u = queue.popleft()
        for v in graph[u]:
            if dist[v] == -1:
                dist[v] = dist[u] + 1
                queue.append(v)
    return dist


def diameter(n, edges, root):
    graph = [[] for _ in range(n)]
    for u, v in edges:
        graph[u].append(v)
        graph[v].append(u)
    dist = distances(graph, root)
    a = dist.index(max(dist))  # farthest from the root
    dist = distances(graph, a)
    b = dist.index(max(dist))  # farthest from a
    return dist[b]
