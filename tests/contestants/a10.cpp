#include <bits/stdc++.h>
using namespace std;
struct P { long long x, y; };
long long c(P a, P b, P o) { return (a.x - o.x) * (b.y - o.y) - (a.y - o.y) * (b.x - o.x); }
int main() { int n; cin >> n; vector<P> v(n), h;
    for (auto& p : v) cin >> p.x >> p.y;
    sort(v.begin(), v.end(), [](P a, P b) { return a.x < b.x; });
    for (P p : v) { while (h.size() > 1 && c(h.back(), p, h[h.size() - 2]) <= 0) h.pop_back();
        h.push_back(p); }
    cout << h.size() << endl; }
