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

    using Entry = pair<long long, int>;
    priority_queue<Entry, vector<Entry>, greater<>> queue;
    for (int town : hospitals) queue.push({0, town});
    vector<long long> wait(n + 1, -1);
    while (!queue.empty()) {
        auto [d, u] = queue.top();
        queue.pop();
        if (wait[u] != -1) continue;
        wait[u] = d;
        for (auto [v, time] : graph[u])
            if (wait[v] == -1) queue.push({d + time, v});
    }
    for (int town = 1; town <= n; town++)
        cout << wait[town] << (town < n ? ' ' : '\n');
}
