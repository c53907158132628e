def find_bridges(n, edges):
    # Returns, for each edge, whether it is a bridge.
    graph = [[] for _ in range(n)]
    for edge, (a, b) in enumerate(edges):
        graph[a].append((b, edge))
        graph[b].append((a, edge))
    entry = [-1] * n
    low = [-1] * n
    is_bridge = [False] * len(edges)
    timer = 0

    def dfs(u, came_by):
        nonlocal timer
        entry[u] = timer
        low[u] = timer
        timer += 1
        for v, edge in graph[u]:
            if entry[v] == -1:
                dfs(v, edge)
                low[u] = min(low[u], low[v])
            elif edge != came_by:
                low[u] = min(low[u], entry[v])
        if came_by != -1:
            is_bridge[came_by] = low[u] == entry[u]

    for root in range(n):
        if entry[root] == -1:
            dfs(root, -1)
    return is_bridge
