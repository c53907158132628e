#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int edge = 0; edge < m; edge++) {
        int a, b;
        cin >> a >> b;
        graph[a].push_back({b, edge});
        graph[b].push_back({a, edge});
    }

    vector<int> odd, present;
    for (int u = 1; u <= n; u++) {
        sort(graph[u].rbegin(), graph[u].rend());
        if (graph[u].size() % 2 == 1) odd.push_back(u);
        if (!graph[u].empty()) present.push_back(u);
    }

    vector<bool> used(m, false);
    vector<int> stack = {odd.empty() ? present[0] : odd[0]};
    vector<int> row;
    while (!stack.empty()) {
        int u = stack.back();
        if (graph[u].empty()) {
            row.push_back(u);
            stack.pop_back();
        } else {
            auto [v, edge] = graph[u].back();
            graph[u].pop_back();
            if (!used[edge]) {
                used[edge] = true;
                stack.push_back(v);
            }
        }
    }

    if (odd.size() > 2 || (int)row.size() != m + 1)
        cout << -1 << '\n';
    else
        for (int i = m; i >= 0; i--) cout << row[i] << (i > 0 ? ' ' : '\n');
}
