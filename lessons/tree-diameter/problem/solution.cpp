#include <bits/stdc++.h>
using namespace std;

vector<int> customers;
vector<vector<pair<int, int>>> graph;

vector<long long> distances(int source) {
    vector<long long> dist(graph.size(), -1);
    dist[source] = 0;
    deque<int> queue = {source};
    while (!queue.empty()) {
        int u = queue.front();
        queue.pop_front();
        for (auto [v, length] : graph[u]) {
            if (dist[v] == -1) {
                dist[v] = dist[u] + length;
                queue.push_back(v);
            }
        }
    }
    return dist;
}

int farthest_customer(const vector<long long>& dist) {
    int best = customers[0];
    for (int town : customers)
        if (dist[town] > dist[best]) best = town;
    return best;
}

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

    auto from_a = distances(farthest_customer(distances(1)));
    auto from_b = distances(farthest_customer(from_a));
    for (int v = 1; v <= n; v++) cout << max(from_a[v], from_b[v]) << '\n';
}
