#include <bits/stdc++.h>
using namespace std;
#define pb push_back
const int maxn = 2e5 + 10;
vector<int> adj[maxn];
int sz[maxn], h[maxn];

void dfs(int v, int p) {
    sz[v] = 1;
    for (int u : adj[v]) {
        if (u == p) continue;
        h[u] = h[v] + 1;
        dfs(u, v);
        sz[v] += sz[u];
    }
}

int main() {
    int n;
    cin >> n;
    for (int i = 1; i < n; i++) {
        int u, v;
        cin >> u >> v;
        adj[u].pb(v);
        adj[v].pb(u);
    }
    dfs(1, 0);
    for (int i = 1; i <= n; i++) cout << sz[i] << ' ';
}
