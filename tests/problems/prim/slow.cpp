#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, water;
        cin >> a >> b >> water;
        graph[a].push_back({b, water});
        graph[b].push_back({a, water});
    }

    // Looks through every track of the tree at each turn.
    vector<bool> in_tree(n + 1);
    vector<int> tree = {1};
    in_tree[1] = true;
    int skin = 0;
    cout << 0;
    for (int k = 2; k <= n; k++) {
        pair<int, int> best = {INT_MAX, 0};
        for (int u : tree)
            for (auto [v, water] : graph[u])
                if (!in_tree[v]) best = min(best, {water, v});
        if (best.second) {
            in_tree[best.second] = true;
            tree.push_back(best.second);
            skin = max(skin, best.first);
        }
        cout << ' ' << (best.second ? skin : -1);
    }
}
