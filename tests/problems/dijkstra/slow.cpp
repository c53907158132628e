#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> hospitals(k);
    for (int& town : hospitals) cin >> town;
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, time;
        cin >> a >> b >> time;
        graph[a].push_back({b, time});
        graph[b].push_back({a, time});
    }

    // Passes over every road until nothing changes.
    vector<long long> wait(n + 1, LLONG_MAX / 2);
    for (int town : hospitals) wait[town] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int u = 1; u <= n; u++)
            for (auto [v, time] : graph[u])
                if (wait[u] + time < wait[v]) wait[v] = wait[u] + time, changed = true;
    }
    for (int town = 1; town <= n; town++) cout << (wait[town] < LLONG_MAX / 2 ? wait[town] : -1) << ' ';
}
