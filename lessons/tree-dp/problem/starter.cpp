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

    // Print the greatest total income.
}
