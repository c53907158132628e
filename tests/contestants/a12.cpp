#include <bits/stdc++.h>
using namespace std;
int y[105];
int f(int x) { return y[x] == x ? x : y[x] = f(y[x]); }
int main() { int n, m, t = 0; cin >> n >> m; vector<array<int, 3>> u(m);
    for (auto& [c, a, b] : u) cin >> a >> b >> c;
    for (int i = 1; i <= n; i++) y[i] = i;
    sort(u.begin(), u.end());
    for (auto [c, a, b] : u) if (f(a) != f(b))
        y[f(a)] = f(b), t += c;
    cout << t << endl; }
