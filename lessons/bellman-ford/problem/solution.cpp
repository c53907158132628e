#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<array<int, 3>> roads(m);
    for (auto& [u, v, cost] : roads) cin >> u >> v >> cost;

    const long long INF = 1e18;
    vector<long long> best(n + 1, INF);
    best[1] = 0;
    for (int day = 1; day <= k; day++) {
        vector<long long> yesterday = best;
        for (auto [u, v, cost] : roads)
            if (yesterday[u] != INF)
                best[v] = min(best[v], yesterday[u] + cost);
    }
    for (int town = 1; town <= n; town++) {
        if (best[town] == INF) cout << "NO\n";
        else cout << best[town] << "\n";
    }
}
