#include <bits/stdc++.h>
using namespace std;
template <class T> istream& operator>>(istream& in, vector<T>& v) { for (T& x : v) in >> x; return in; }
template <class T> bool chmax(T& a, const T& b) { return a < b ? a = b, 1 : 0; }
int main() try {
    int n, m; cin >> n >> m;
    vector g(n + 1, basic_string<int>());
    vector<int> far(n + 1, -1), e(3);
    while (m--) { cin >> e; if (e[0] != e[1]) g[min(e[0], e[1])] += max(e[0], e[1]); }
    auto dfs = [&](auto&& self, int u) -> int {
        if (far.at(u) < 0) { far[u] = 0; for (int v : g[u]) chmax(far[u], self(self, v) + 1); }
        return far[u];
    };
    for (int u : views::iota(1, n + 1)) dfs(dfs, u);
    cout << ranges::max(far) << "\n";
} catch (const exception& e) { puts(e.what()); }
