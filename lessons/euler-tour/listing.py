def euler_tour(n, edges):
    # A round trip from 0 over each edge once, or [] if none.
    graph = [[] for _ in range(n)]
    for edge, (a, b) in enumerate(edges):
        graph[a].append((b, edge))
        graph[b].append((a, edge))
    odd = []
    for vertex in range(n):
        if len(graph[vertex]) % 2 == 1:
            odd.append(vertex)
    if odd:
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
    missed = len(edges) + 1 - len(tour)  # edges out of reach
    if missed:
        return []
    return tour[::-1]
