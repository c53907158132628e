def heaviest_set(weight, edges, root):
    n = len(weight)
    graph = [[] for _ in range(n)]
    for a, b in edges:
        graph[a].append(b)
        graph[b].append(a)
    # The best in the subtree of u: with u, and without it.
    take = [0] * n
    skip = [0] * n

    def visit(u, parent):
        take[u] = weight[u]
        for v in graph[u]:
            if v != parent:
                visit(v, u)
                take[u] += skip[v]
                skip[u] += max(take[v], skip[v])

    visit(root, -1)
    return max(take[root], skip[root])
