#include <bits/stdc++.h>
using namespace std;
using Edges = vector<array<int, 3>>;
using Table = vector<vector<long long>>;
const long long INF = 1e18;  // longer than any path

// An edge (u, v, weight) leads from u to v, and not back.
Table edge_table(int n, const Edges& edges) {
    Table table(n, vector<long long>(n, INF));
    for (int u = 0; u < n; u++)
        table[u][u] = 0;
    for (auto [u, v, weight] : edges)
        table[u][v] = min<long long>(table[u][v], weight);
    return table;
}

// No cycle has a negative total.
Table floyd_warshall(int n, Edges edges) {
    Table dist = edge_table(n, edges);
    for (int k = 0; k < n; k++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                if (dist[i][k] == INF || dist[k][j] == INF)
                    continue;
                long long through = dist[i][k] + dist[k][j];
                if (through < dist[i][j])
                    dist[i][j] = through;
            }
    return dist;
}
