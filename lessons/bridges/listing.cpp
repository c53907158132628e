#include <bits/stdc++.h>
using namespace std;
using Pairs = vector<pair<int, int>>;
vector<Pairs> graph;
vector<int> entry, low;
vector<bool> is_bridge;
int timer = 0;

void dfs(int u, int came_by) {
    entry[u] = timer;
    low[u] = timer++;
    for (auto [v, edge] : graph[u]) {
        if (entry[v] == -1) {
            dfs(v, edge);
            low[u] = min(low[u], low[v]);
        } else if (edge != came_by)
            low[u] = min(low[u], entry[v]);
    }
    if (came_by != -1) is_bridge[came_by] = low[u] == entry[u];
}

vector<bool> find_bridges(int n, const Pairs& edges) {
    graph.assign(n, {});
    for (int edge = 0; edge < (int)edges.size(); edge++) {
        auto [a, b] = edges[edge];
        graph[a].push_back({b, edge});
        graph[b].push_back({a, edge});
    }
    entry.assign(n, -1);
    low.assign(n, -1);
    is_bridge.assign(edges.size(), false);
    for (int root = 0; root < n; root++)
        if (entry[root] == -1) dfs(root, -1);
    return is_bridge;
}
