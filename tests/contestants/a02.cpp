#include <bits/stdc++.h>
using namespace std;
#define pb push_back
vector<pair<int, int>> s[200005]; long long r[200005];
int main() { int n, m; cin >> n >> m;
    for (int i = 0, a, b, c; i < m; i++) { cin >> a >> b >> c; s[a].pb({c, b}); }
    fill(r, r + 200005, 1e18); set<pair<long long, int>> o{{r[1] = 0, 1}};
    while (o.size()) { int x = o.begin()->second; o.erase(o.begin());
        for (auto t : s[x]) if (r[x] + t.first < r[t.second]) {
            o.erase({r[t.second], t.second});
            o.insert({r[t.second] = r[x] + t.first, t.second}); } }
    cout << r[n] << endl; }
