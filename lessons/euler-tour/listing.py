def euler_tour(n, edges):
    # A round trip from 0 over each edge once, or [] if none.
    graph = [[] for _ in range(n)]
    for edge, (a, b) in enumerate(edges):
        graph[a].append((b, edge))
        graph[b].append((a, edge))
    for ends in graph:
        if len(ends) % 2 == 1:
            return []
    used = [False] * len(edges)
    stack = [0]
    tour = []
    while stack:
        u = stack[-1]
        if not graph[u]:
            tour.append(u)
            stack.pop()
        else:
            v, edge = graph[u].pop()
            if not used[edge]:
                used[edge] = True
                stack.append(v)
    if len(tour) != len(edges) + 1:
        return []
    return tour[::-1]
