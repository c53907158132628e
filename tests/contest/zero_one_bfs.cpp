#include <bits/stdc++.h>
using namespace std;
#define F first
#define S second
#define pb push_back
#define int long long
vector<pair<int, int>> adj[3000];

main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0, u, v, w; i < m; i++) cin >> u >> v >> w, adj[u].pb({v, w}), adj[v].pb({u, w});
    SHOW(adj);
    vector<int> dist(n, 1e18);
    deque<int> line{0};
    dist[0] = 0;
    while (!line.empty()) {
        int u = line.front();
        line.pop_front();
        for (auto e : adj[u])
            if (dist[u] + e.S < dist[e.F]) {
                dist[e.F] = dist[u] + e.S;
                e.S ? line.pb(e.F) : line.push_front(e.F);
                SHOW(line); SHOW(e); SHOW(dist);
            }
    }
    for (int d : dist) cout << d << ' ';
}
