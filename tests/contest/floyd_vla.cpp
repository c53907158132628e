#include <bits/stdc++.h>
using namespace std;
#define FOR(i, a, b) for (int i = (a); i < (b); ++i)
#define REP(i, n) FOR(i, 0, n)

int main() {
    int n, m;
    cin >> n >> m;
    int dist[n][n], degree[n] = {0};
    REP(i, n) REP(j, n) dist[i][j] = i == j ? 0 : 1e8;
    REP(e, m) {
        int u, v, w;
        cin >> u >> v >> w;
        dist[u][v] = w;
        degree[u]++;
    }
    REP(k, n)
        REP(i, n)
            REP(j, n)
                dist[i][j] = min(dist[i][j], dist[i][k] + dist[k][j]);
    REP(i, n) {
        vector<int> rows[2];
        int far = *max_element(dist[i], dist[i] + n), out = degree[i];
        rows[i % 2].assign(dist[i], dist[i] + n);
        SHOW(far); SHOW(out); SHOW(rows);
        cout << far << ' ' << out << '\n';
    }
}
