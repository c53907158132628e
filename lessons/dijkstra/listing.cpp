#include <bits/stdc++.h>
using namespace std;
using Entry = pair<long long, int>;  // distance, vertex
const long long INF = 1e18;  // longer than any path
auto neighbours(int n, const vector<array<int, 3>>& edges) {
    vector<vector<pair<int, int>>> graph(n);
    for (auto [a, b, weight] : edges) {
        graph[a].push_back({b, weight});
        graph[b].push_back({a, weight});
    }
    return graph;
}

auto dijkstra(int n, vector<array<int, 3>> edges, int source) {
    auto graph = neighbours(n, edges);  // vertices 0 to n - 1
    vector<long long> dist(n, INF);
    vector<int> parent(n, -1);
    vector<bool> settled(n);
    priority_queue<Entry, vector<Entry>, greater<>> queue;
    dist[source] = 0;
    queue.push({0, source});
    while (!queue.empty()) {
        auto [d, u] = queue.top();
        queue.pop();
        if (settled[u]) continue;
        settled[u] = true;  // as no weight is negative
        for (auto [v, weight] : graph[u])
            if (d + weight < dist[v]) {
                parent[v] = u;
                dist[v] = d + weight;
                queue.push({dist[v], v});
            }
    }
    return dist;
}
