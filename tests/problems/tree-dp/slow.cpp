#include <bits/stdc++.h>
using namespace std;

vector<long long> income;
vector<vector<pair<int, int>>> graph;

long long best(int u, int parent, bool taken) {
    long long total = taken ? income[u] : 0;
    for (auto [v, loss] : graph[u])
        if (v != parent) total += max(best(v, u, true) - (taken ? loss : 0), best(v, u, false));
    return total;
}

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

    cout << max(best(1, 0, true), best(1, 0, false)) << '\n';
}
