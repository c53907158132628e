NEW, OPEN, DONE = 0, 1, 2


def topological_sort(n, edges):
    # Returns an order and [], or else [] and a cycle.
    graph = [[] for _ in range(n)]
    for a, b in edges:
        graph[a].append(b)
    state = [NEW] * n
    path, finished, cycle = [], [], []

    def dfs(u):
        state[u] = OPEN
        path.append(u)
        for v in graph[u]:
            if state[v] == NEW:
                dfs(v)
            elif state[v] == OPEN and not cycle:
                cycle.extend(path[path.index(v):])
        path.pop()
        state[u] = DONE
        finished.append(u)

    for root in range(n):
        if state[root] == NEW:
            dfs(root)
    order = finished[::-1]
    return ([], cycle) if cycle else (order, [])
