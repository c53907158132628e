def max_flow(n, edges, s, t):
    # room[u][v] is how much more can be sent from u to v.
    near = [[] for _ in range(n)]
    room = [[0] * n for _ in range(n)]
    for a, b, capacity in edges:
        near[a].append(b)
        near[b].append(a)
        room[a][b] += capacity
    total = 0
    while True:
        parent = [-1] * n
        parent[s] = s
        queue = [s]
        for u in queue:
            for v in near[u]:
                if parent[v] == -1 and room[u][v] > 0:
                    parent[v] = u
                    queue.append(v)
        if parent[t] == -1:
            return total
        amount = room[parent[t]][t]
        v = t
        while v != s:
            amount = min(amount, room[parent[v]][v])
            v = parent[v]
        v = t
        while v != s:
            room[parent[v]][v] -= amount
            room[v][parent[v]] += amount
            v = parent[v]
        total += amount
