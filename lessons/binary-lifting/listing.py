def solve(n, parent, depth, queries):
    def lca(u, v):
        if depth[u] < depth[v]:
            u, v = v, u
        # Lift u to the depth of v.
        for j in reversed(range(len(up))):
            if depth[u] - 2**j >= depth[v]:
                u = up[j][u]
        if u == v:
            return u
        # Lift both, as far as they stay apart.
        for j in reversed(range(len(up))):
            if up[j][u] != up[j][v]:
                u = up[j][u]
                v = up[j][v]
        return up[0][u]

    # up[j][v] is 2**j edges above v, or else the root.
    height = max(depth)
    up = [parent]  # the root is its own parent
    for j in range(1, height.bit_length()):
        up.append([0] * n)
        for v in range(n):
            up[j][v] = up[j - 1][up[j - 1][v]]
    answers = []
    for a, b in queries:
        answers.append(lca(a, b))
    return answers
