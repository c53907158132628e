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

    // Works out a whole table for each parcel.
    for (auto [a, b, limit] : parcels) {
        auto table = dist;
        for (int k = 0; k < n; k++)
            if (warmth[k] <= limit)
                for (int i = 0; i < n; i++)
                    for (int j = 0; j < n; j++) table[i][j] = min(table[i][j], table[i][k] + table[k][j]);
        cout << (table[a - 1][b - 1] < INF ? table[a - 1][b - 1] : -1) << '\n';
    }
}
