#include <bits/stdc++.h>
using namespace std;

vector<long long> income;
vector<vector<pair<int, int>>> graph;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    income.resize(n + 1);
    for (int v = 1; v <= n; v++) cin >> income[v];
    graph.resize(n + 1);
    for (int i = 1; i < n; i++) {
        int u, v, loss;
        cin >> u >> v >> loss;
        graph[u].push_back({v, loss});
        graph[v].push_back({u, loss});
    }

    // The squares, parents first, with each one's loss towards its parent.
    vector<int> order = {1}, parent(n + 1), shared(n + 1);
    for (int i = 0; i < n; i++) {
        int u = order[i];
        for (auto [v, loss] : graph[u]) {
            if (v != parent[u]) {
                parent[v] = u;
                shared[v] = loss;
                order.push_back(v);
            }
        }
    }

    vector<long long> take = income, skip(n + 1);
    for (int i = n - 1; i > 0; i--) {
        int v = order[i], u = parent[v];
        take[u] += max(take[v] - shared[v], skip[v]);
        skip[u] += max(take[v], skip[v]);
    }
    cout << max(take[1], skip[1]) << '\n';
}
