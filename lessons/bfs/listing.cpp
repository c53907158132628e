#include <bits/stdc++.h>
using namespace std;
using Edges = vector<pair<int, int>>;

auto neighbours(int n, const Edges& edges) {
    vector<vector<int>> graph(n);
    for (auto [a, b] : edges) {
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    return graph;
}

// Vertices are 0 to n - 1. A distance of -1 is "not seen".
vector<int> bfs(int n, const Edges& edges, int source) {
    auto graph = neighbours(n, edges);
    vector<int> dist(n, -1);
    vector<int> parent(n, -1);
    dist[source] = 0;
    deque<int> queue = {source};
    while (!queue.empty()) {
        int u = queue.front();
        queue.pop_front();
        for (int v : graph[u]) {
            if (dist[v] == -1) {
                dist[v] = dist[u] + 1;
                parent[v] = u;
                queue.push_back(v);
            }
        }
    }
    return dist;
}
