#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<long long> water(n + 1);
    for (int well = 1; well <= n; well++) cin >> water[well];
    vector<pair<int, int>> tunnels(m);
    for (auto& [u, v] : tunnels) cin >> u >> v;

    vector<vector<pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        auto [u, v] = tunnels[i];
        graph[u].push_back({v, i});
        graph[v].push_back({u, i});
    }
    for (int fallen = 0; fallen < m; fallen++) {
        vector<bool> seen(n + 1);
        vector<int> waiting;
        long long best = 0;
        for (int start = 1; start <= n; start++) {
            long long total = 0;
            for (waiting.push_back(start); !waiting.empty();) {
                int u = waiting.back();
                waiting.pop_back();
                if (seen[u]) continue;
                seen[u] = true;
                total += water[u];
                for (auto [v, i] : graph[u])
                    if (i > fallen) waiting.push_back(v);
            }
            best = max(best, total);
        }
        cout << best << '\n';
    }
}
