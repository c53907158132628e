#include <bits/stdc++.h>
using namespace std;
using Pairs = vector<pair<int, int>>;

// A round trip from 0 over each edge once, or {} if none.
vector<int> euler_tour(int n, const Pairs& edges) {
    vector<Pairs> graph(n);
    for (int edge = 0; edge < (int)edges.size(); edge++) {
        auto [a, b] = edges[edge];
        graph[a].push_back({b, edge});
        graph[b].push_back({a, edge});
    }
    vector<int> odd;
    for (int vertex = 0; vertex < n; vertex++)
        if (graph[vertex].size() % 2) odd.push_back(vertex);
    if (!odd.empty()) return {};
    vector<bool> used(edges.size(), false);
    vector<int> stack = {0}, tour;
    while (!stack.empty()) {
        int u = stack.back();
        if (graph[u].empty()) {
            tour.push_back(u);
            stack.pop_back();
        } else {
            auto [v, edge] = graph[u].back();
            graph[u].pop_back();
            if (used[edge]) continue;
            used[edge] = true;
            stack.push_back(v);
        }
    }
    int missed = edges.size() + 1 - tour.size();
    if (missed) return {};  // some edges are out of reach
    return vector<int>(tour.rbegin(), tour.rend());
}
