#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;
int par[100005];
vector<pair<int, pii>> e;

int get(int v) { return par[v] == v ? v : par[v] = get(par[v]); }

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) par[i] = i;
    while (m--) {
        int u, v, w;
        cin >> u >> v >> w;
        e.push_back({w, {u, v}});
    }
    sort(e.begin(), e.end());
    long long ans = 0;
    for (auto x : e) {
        int u = get(x.second.first), v = get(x.second.second);
        if (u != v) {
            par[u] = v;
            ans += x.first;
        }
    }
    cout << ans << endl;
}
