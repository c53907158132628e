#include <bits/stdc++.h>
using namespace std;
using Edges = vector<array<int, 3>>;
using Entry = pair<double, int>;  // a double can be infinite

auto neighbours(int n, const Edges& edges) {
    vector<vector<pair<int, int>>> graph(n);
    for (auto [a, b, weight] : edges) {
        graph[a].push_back({b, weight});
        graph[b].push_back({a, weight});
    }
    return graph;
}

// Vertices are 0 to n - 1. No weight is negative.
vector<double> dijkstra(int n, const Edges& edges, int source) {
    auto graph = neighbours(n, edges);
    vector<double> dist(n, INFINITY);
    vector<int> parent(n, -1);
    vector<bool> settled(n);
    priority_queue<Entry, vector<Entry>, greater<>> queue;
    queue.push({dist[source] = 0, source});
    while (!queue.empty()) {
        auto [d, u] = queue.top();
        queue.pop();
        if (settled[u]) continue;
        settled[u] = true;
        for (auto [v, weight] : graph[u])
            if (d + weight < dist[v]) {
                parent[v] = u;
                queue.push({dist[v] = d + weight, v});
            }
    }
    return dist;
}
