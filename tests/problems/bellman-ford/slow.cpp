#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<array<int, 3>> roads(m);
    for (auto& [u, v, cost] : roads) cin >> u >> v >> cost;

    // Tries every journey.
    const long long INF = 1e18;
    vector<long long> best(n + 1, INF);
    function<void(int, int, long long)> drive = [&](int town, int days, long long total) {
        best[town] = min(best[town], total);
        if (days == k) return;
        for (auto [u, v, cost] : roads)
            if (u == town) drive(v, days + 1, total + cost);
    };
    drive(1, 0, 0);
    for (int town = 1; town <= n; town++) {
        if (best[town] == INF) cout << "NO\n";
        else cout << best[town] << "\n";
    }
}
