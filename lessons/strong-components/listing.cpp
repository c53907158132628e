#include <bits/stdc++.h>
using namespace std;
vector<vector<int>> outgoing, incoming;
vector<int> seen, finished, component;

void explore(int u) {
    seen[u] = true;
    for (int v : outgoing[u])
        if (!seen[v]) explore(v);
    finished.push_back(u);
}

void collect(int u, int label) {
    component[u] = label;
    for (int v : incoming[u])
        if (component[v] == -1) collect(v, label);
}

int kosaraju(int n, const vector<pair<int, int>>& edges) {
    outgoing = incoming = vector<vector<int>>(n);
    for (auto [a, b] : edges) {
        outgoing[a].push_back(b);
        incoming[b].push_back(a);
    }
    seen.assign(n, false);
    finished.clear();
    component.assign(n, -1);
    for (int root = 0; root < n; root++)
        if (!seen[root]) explore(root);
    int count = 0;
    for (int i = n - 1; i >= 0; i--)
        if (component[finished[i]] == -1)
            collect(finished[i], count++);
    return count;
}
