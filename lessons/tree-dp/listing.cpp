#include <bits/stdc++.h>
using namespace std;
using List = vector<long long>;
using Edges = vector<pair<int, int>>;

vector<vector<int>> graph;
// The best in the subtree of u: with u, and without it.
List take, skip;

void visit(int u, int parent, const List& weight) {
    take[u] = weight[u];
    for (int v : graph[u]) {
        if (v != parent) {
            visit(v, u, weight);
            take[u] += skip[v];
            skip[u] += max(take[v], skip[v]);
        }
    }
}

long long heaviest_set(const List& weight, Edges edges,
                       int root) {
    int n = weight.size();
    graph.assign(n, {});
    for (auto [a, b] : edges) {
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    take.assign(n, 0);
    skip.assign(n, 0);
    visit(root, -1, weight);
    return max(take[root], skip[root]);
}
