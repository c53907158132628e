#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    vector<int> warmth(n);
    for (int& degrees : warmth) cin >> degrees;
    vector<array<int, 3>> flights(m), parcels(q);
    for (auto& [u, v, price] : flights) cin >> u >> v >> price;
    for (auto& [a, b, limit] : parcels) cin >> a >> b >> limit;

    const long long INF = 1e18;
    vector<vector<long long>> dist(n, vector<long long>(n, INF));
    for (int u = 0; u < n; u++) dist[u][u] = 0;
    for (auto [u, v, price] : flights)
        dist[u - 1][v - 1] = min<long long>(dist[u - 1][v - 1], price);

    vector<pair<int, int>> airports, order;  // temperature, index
    for (int k = 0; k < n; k++) airports.push_back({warmth[k], k});
    for (int i = 0; i < q; i++) order.push_back({parcels[i][2], i});
    sort(airports.begin(), airports.end());
    sort(order.begin(), order.end());

    vector<long long> answers(q, -1);
    int allowed = 0;
    for (auto [limit, index] : order) {
        while (allowed < n && airports[allowed].first <= limit) {
            int k = airports[allowed].second;
            allowed++;
            // No price is negative, so a sum with INF never wins.
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    dist[i][j] = min(dist[i][j], dist[i][k] + dist[k][j]);
        }
        int a = parcels[index][0] - 1;
        int b = parcels[index][1] - 1;
        if (dist[a][b] < INF) answers[index] = dist[a][b];
    }
    for (long long answer : answers) cout << answer << '\n';
}
