from math import inf


def floyd_warshall(n, edges):
    # No cycle has a negative total.
    dist = edge_table(n, edges)
    for k in range(n):
        for i in range(n):
            for j in range(n):
                through = dist[i][k] + dist[k][j]
                if through < dist[i][j]:
                    dist[i][j] = through
    return dist


def edge_table(n, edges):
    # An edge (u, v, weight) leads from u to v, and not back.
    table = [[inf] * n for _ in range(n)]
    for u in range(n):
        table[u][u] = 0
    for u, v, weight in edges:
        table[u][v] = min(table[u][v], weight)
    return table
