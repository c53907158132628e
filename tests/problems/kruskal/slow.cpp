#include <bits/stdc++.h>
using namespace std;

int find(const vector<int>& parent, int x) {
    while (parent[x] != x) x = parent[x];
    return x;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> cables(m);
    for (auto& [cost, u, v] : cables) cin >> u >> v >> cost;

    // Starts again for each number of generators.
    sort(cables.begin(), cables.end());
    for (int k = 1; k <= n; k++) {
        vector<int> parent(n + 1), size(n + 1, 1);
        iota(parent.begin(), parent.end(), 0);
        int groups = n;
        long long total = 0;
        for (auto [cost, u, v] : cables) {
            if (groups == k) break;
            int a = find(parent, u), b = find(parent, v);
            if (a == b) continue;
            if (size[a] < size[b]) swap(a, b);
            parent[b] = a;
            size[a] += size[b];
            groups--;
            total += cost;
        }
        cout << (groups == k ? total : -1) << ' ';
    }
}
