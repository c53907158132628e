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

    sort(cables.begin(), cables.end());
    vector<int> parent(n + 1);
    iota(parent.begin(), parent.end(), 0);
    vector<int> size(n + 1, 1);
    vector<long long> best(n + 1, -1);
    int groups = n;
    best[groups] = 0;
    for (auto [cost, u, v] : cables) {
        int a = find(parent, u);
        int b = find(parent, v);
        if (a == b) continue;
        if (size[a] < size[b]) swap(a, b);
        parent[b] = a;
        size[a] += size[b];
        groups--;
        best[groups] = best[groups + 1] + cost;
    }
    for (int k = 1; k <= n; k++)
        cout << best[k] << (k < n ? ' ' : '\n');
}
