#include <bits/stdc++.h>
using namespace std;

vector<int> customers;
vector<vector<pair<int, int>>> graph;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    customers.resize(k);
    for (int& town : customers) cin >> town;
    graph.resize(n + 1);
    for (int i = 1; i < n; i++) {
        int u, v, length;
        cin >> u >> v >> length;
        graph[u].push_back({v, length});
        graph[v].push_back({u, length});
    }

    // For each town, print the distance to its farthest customer.
}
