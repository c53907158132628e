#include <bits/stdc++.h>
using namespace std;

const int ROWS = 17;
vector<vector<int>> up;
vector<int> depth;

int climb(int u, int edges) {
    for (int j = 0; j < ROWS; j++)
        if (edges & (1 << j)) u = up[j][u];
    return u;
}

int lca(int u, int v) {
    if (depth[u] < depth[v]) swap(u, v);
    u = climb(u, depth[u] - depth[v]);
    if (u == v) return u;
    for (int j = ROWS - 1; j >= 0; j--) {
        if (up[j][u] != up[j][v]) {
            u = up[j][u];
            v = up[j][v];
        }
    }
    return up[0][u];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> parent(n + 1, 1);
    for (int v = 2; v <= n; v++) cin >> parent[v];
    vector<array<int, 3>> trips(q);
    for (auto& [a, b, k] : trips) cin >> a >> b >> k;

    depth.assign(n + 1, 0);
    for (int v = 2; v <= n; v++) depth[v] = depth[parent[v]] + 1;
    up.assign(ROWS, parent);
    for (int j = 1; j < ROWS; j++)
        for (int v = 1; v <= n; v++) up[j][v] = up[j - 1][up[j - 1][v]];

    for (auto [a, b, k] : trips) {
        int top = depth[lca(a, b)];
        int rise = depth[a] - top;
        int fall = depth[b] - top;
        if (k <= rise)
            cout << climb(a, k) << '\n';
        else
            cout << climb(b, max(0, rise + fall - k)) << '\n';
    }
}
