#include <bits/stdc++.h>
using namespace std;
using Graph = vector<vector<int>>;

vector<int> distances(const Graph& graph, int source) {
    vector<int> dist(graph.size(), -1);
    dist[source] = 0;
    deque<int> queue = {source};
    while (!queue.empty()) {
        int u = queue.front();
        queue.pop_front();
        for (int v : graph[u]) {
            if (dist[v] == -1) {
                dist[v] = dist[u] + 1;
                queue.push_back(v);
            }
        }
    }
    return dist;
}

int diameter(int n, vector<pair<int, int>> edges, int root) {
    Graph graph(n);
    for (auto [u, v] : edges) {
        graph[u].push_back(v);
        graph[v].push_back(u);
    }
    // a is farthest from the root, and b is farthest from a.
    vector<int> dist = distances(graph, root);
    int a = max_element(begin(dist), end(dist)) - begin(dist);
    dist = distances(graph, a);
    int b = max_element(begin(dist), end(dist)) - begin(dist);
    return dist[b];
}
