#include <bits/stdc++.h>
using namespace std;
using Edges = vector<array<int, 3>>;
const long long INF = 1e18;  // longer than any path

// An edge (u, v, weight) leads from u to v, and not back.
vector<long long> bellman_ford(int n, Edges edges, int source) {
    vector<long long> dist(n, INF);
    vector<int> parent(n, -1);
    dist[source] = 0;
    int k = 0;  // rounds so far
    bool changed = true;
    while (changed && k < n) {
        k += 1;
        changed = false;
        for (auto [u, v, weight] : edges)
            if (dist[u] != INF && dist[u] + weight < dist[v]) {
                dist[v] = dist[u] + weight;
                parent[v] = u;
                changed = true;
            }
    }
    // Only a negative cycle lets round n change anything.
    bool has_cycle = changed;
    if (has_cycle)
        return {};
    return dist;
}
