#include <bits/stdc++.h>
using namespace std;
using Graph = vector<vector<pair<int, int>>>;
using Entry = pair<long long, int>;  // cost, vertex
const long long INF = 1e18;

// graph[u] has a pair (v, weight) for each edge at u.
pair<long long, int> prim(Graph graph, int start) {
    int n = graph.size();
    vector<long long> cost(n, INF);
    vector<int> parent(n, -1);
    vector<bool> in_tree(n);
    long long total = 0;
    int size = 0;
    priority_queue<Entry, vector<Entry>, greater<>> queue;
    cost[start] = 0;
    queue.push({0, start});
    while (!queue.empty()) {
        int u = queue.top().second;
        queue.pop();
        if (in_tree[u])
            continue;
        total += cost[u];
        size += 1;
        in_tree[u] = true;
        for (auto [v, weight] : graph[u])
            if (!in_tree[v] && weight < cost[v]) {
                parent[v] = u;
                cost[v] = weight;
                queue.push({cost[v], v});
            }
    }
    return {total, size};  // size < n if the graph is in pieces
}
