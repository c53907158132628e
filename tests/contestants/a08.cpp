#include <bits/stdc++.h>
using namespace std;
int a[1005], b[2005], c[2005], d[2005], t, r[1005];
void j(int u, int v, int w) { b[++t] = v; c[t] = w; d[t] = a[u]; a[u] = t; }
void s(int u, int x) { if (r[u] && r[u] <= x) return;
    r[u] = x;
    for (int i = a[u]; i; i = d[i]) s(b[i], x + c[i]); }
int main() { int n, m; cin >> n >> m;
    while (m--) { int u, v, w; cin >> u >> v >> w; j(u, v, w); j(v, u, w); }
    s(1, 1); cout << r[n] - 1 << endl; }
