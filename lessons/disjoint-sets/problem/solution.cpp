#include <bits/stdc++.h>
using namespace std;

vector<int> parent;

int find(int x) {
    if (parent[x] != x) parent[x] = find(parent[x]);
    return parent[x];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<long long> water(n + 1);
    for (int well = 1; well <= n; well++) cin >> water[well];
    vector<pair<int, int>> tunnels(m);
    for (auto& [u, v] : tunnels) cin >> u >> v;

    parent.resize(n + 1);
    iota(parent.begin(), parent.end(), 0);
    vector<int> sizes(n + 1, 1);
    long long best = *max_element(water.begin(), water.end());
    vector<long long> answers(m);
    for (int i = m - 1; i >= 0; i--) {
        answers[i] = best;
        int a = find(tunnels[i].first);
        int b = find(tunnels[i].second);
        if (a == b) continue;
        if (sizes[a] < sizes[b]) swap(a, b);
        parent[b] = a;
        sizes[a] += sizes[b];
        water[a] += water[b];
        best = max(best, water[a]);
    }
    for (long long answer : answers) cout << answer << '\n';
}
