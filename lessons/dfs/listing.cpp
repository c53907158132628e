#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;
using Edges = vector<pair<int, int>>;
enum { NEW, OPEN, DONE };
vector<List> graph;
List state, path, finished, cycle;

void dfs(int u) {
    state[u] = OPEN;
    path.push_back(u);
    for (int v : graph[u]) {
        if (state[v] == NEW)
            dfs(v);
        else if (state[v] == OPEN && cycle.empty())
            cycle.assign(find(path.begin(), path.end(), v),
                         path.end());
    }
    path.pop_back();
    state[u] = DONE;
    finished.push_back(u);
}

// Returns an order and {}, or else {} and a cycle.
pair<List, List> topological_sort(int n, const Edges& edges) {
    graph.resize(n);
    for (auto [a, b] : edges)
        graph[a].push_back(b);
    state.assign(n, NEW);
    for (int root = 0; root < n; root++)
        if (state[root] == NEW)
            dfs(root);
    List order(finished.rbegin(), finished.rend());
    return {cycle.empty() ? order : List(), cycle};
}
