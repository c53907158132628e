#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
ll memo[20][11][2];
string s;
ll go(int i, int last, bool tight) {
    if (i == s.size()) return 1;
    ll& r = memo[i][last][tight];
    if (~r) return r;
    r = 0;
    for (int d = 0; d <= (tight ? s[i] - '0' : 9); d++)
        if (d != last) r += go(i + 1, last == 10 && !d ? 10 : d, tight && d == s[i] - '0');
    return r;
}
void solve() { long x; cin >> x; s = to_string(x); memset(memo, -1, sizeof(memo)); cout << go(0, 10, 1) << "\n"; }
int main() { int t = 1; cin >> t; while (t--) solve(); return 0; }
