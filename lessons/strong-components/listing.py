def kosaraju(n, edges):
    # Numbers the strong components, and returns how many.
    outgoing = [[] for _ in range(n)]
    incoming = [[] for _ in range(n)]
    for a, b in edges:
        outgoing[a].append(b)
        incoming[b].append(a)
    seen = [False] * n
    finished = []
    component = [-1] * n

    def explore(u):
        seen[u] = True
        for v in outgoing[u]:
            if not seen[v]:
                explore(v)
        finished.append(u)

    def collect(u, label):
        component[u] = label
        for v in incoming[u]:
            if component[v] == -1:
                collect(v, label)

    for root in range(n):
        if not seen[root]:
            explore(root)
    count = 0
    for leader in reversed(finished):
        if component[leader] == -1:
            collect(leader, count)
            count += 1
    return count
