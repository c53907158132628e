def traverse(n, edges, root):
    graph = [[] for _ in range(n)]
    for a, b in edges:
        graph[a].append(b)
        graph[b].append(a)
    preorder, postorder = [], []
    enter = [-1] * n
    leave = [-1] * n

    def visit(u, parent):
        # The clock is the number of vertices entered so far.
        enter[u] = len(preorder)
        preorder.append(u)
        for v in graph[u]:
            if v != parent:
                visit(v, u)
        leave[u] = len(preorder)
        postorder.append(u)

    visit(root, -1)
    return preorder, postorder, enter, leave
