#include <bits/stdc++.h>
using namespace std;

// Before each domino, searches to see that all the others stay within reach.
int main() {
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
        sort(graph[u].begin(), graph[u].end());
        if (graph[u].size() % 2 == 1) odd.push_back(u);
        if (!graph[u].empty()) present.push_back(u);
    }
    vector<bool> used(m);
    auto edges_in_reach = [&](int from) {
        vector<bool> seen(n + 1);
        vector<int> found = {from};
        seen[from] = true;
        int ends = 0;
        for (size_t i = 0; i < found.size(); i++)
            for (auto [v, edge] : graph[found[i]]) {
                if (used[edge]) continue;
                ends++;
                if (!seen[v]) found.push_back(v);
                seen[v] = true;
            }
        return ends / 2;
    };
    int u = odd.empty() ? present[0] : odd[0];
    if (odd.size() > 2 || edges_in_reach(u) < m) {
        cout << -1;
        return 0;
    }
    cout << u;
    for (int left = m - 1; left >= 0; left--) {
        for (auto [v, edge] : graph[u]) {
            if (used[edge]) continue;
            used[edge] = true;
            if (edges_in_reach(v) == left) {
                u = v;
                break;
            }
            used[edge] = false;
        }
        cout << ' ' << u;
    }
}
