#include <bits/stdc++.h>
using namespace std;

// Searches from everybody. The best to tell are those who reach the most, and then the cheapest.
int main() {
    int n, m;
    cin >> n >> m;
    vector<int> price(n + 1), mark(n + 1);
    for (int u = 1; u <= n; u++) cin >> price[u];
    vector<vector<int>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        graph[a].push_back(b);
    }
    auto spread = [&](int from, int stamp) {
        vector<int> found = {from};
        mark[from] = stamp;
        for (size_t i = 0; i < found.size(); i++)
            for (int v : graph[found[i]])
                if (mark[v] != stamp) {
                    mark[v] = stamp;
                    found.push_back(v);
                }
        return (int)found.size();
    };
    vector<array<int, 3>> order;
    for (int u = 1; u <= n; u++) order.push_back({-spread(u, u), price[u], u});
    sort(order.begin(), order.end());
    long long total = 0;
    for (auto [reach, cost, u] : order)
        if (mark[u] != -1) {
            total += cost;
            spread(u, -1);
        }
    cout << total << '\n';
}
