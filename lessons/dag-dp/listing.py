from collections import deque


def earliest_starts(n, edges):
    # An edge (a, b, gap): b starts at least gap days after a.
    graph = [[] for _ in range(n)]
    waits = [0] * n  # edges in, from tasks not yet taken
    for a, b, gap in edges:
        graph[a].append((b, gap))
        waits[b] += 1
    queue = deque()
    for task in range(n):
        if waits[task] == 0:
            queue.append(task)
    start = [0] * n
    taken = 0
    while queue:
        u = queue.popleft()
        taken += 1
        for v, days in graph[u]:
            start[v] = max(start[v], start[u] + days)
            waits[v] -= 1
            if waits[v] == 0:
                queue.append(v)
    has_cycle = taken < n
    if has_cycle:
        return []
    return start
