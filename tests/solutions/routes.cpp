#include <bits/stdc++.h>
using namespace std;
typedef pair<long, int> pli;
vector<pair<int, int>> adj[100005];
long d[100005];
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    while (m--) { int a, b, c; scanf("%d %d %d", &a, &b, &c); adj[a].emplace_back(b, c); }
    fill(d, d + n + 1, LONG_MAX);
    priority_queue<pli, vector<pli>, greater<pli>> pq;
    pq.push({d[1] = 0L, 1});
    while (pq.size()) {
        auto [du, u] = pq.top(); pq.pop();
        if (du > d[u]) continue;
        for (auto [v, w] : adj[u]) if (du + w < d[v]) pq.push({d[v] = du + w, v});
    }
    for (int i = 1; i <= n; i++) printf("%ld ", d[i]);
    puts("");
}
