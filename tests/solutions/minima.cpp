#include <bits/stdc++.h>
using namespace std;
#define lc (id << 1)
#define rc (lc | 1)
#define mid ((l + r) / 2)
#define endl '\n'
const int MAXN = 2e5 + 10, INF = INT_MAX;
int n, q, seg[MAXN << 2];
void upd(int p, int x, int id = 1, int l = 1, int r = n + 1) {
    if (r - l == 1) return void(seg[id] = x);
    p < mid ? upd(p, x, lc, l, mid) : upd(p, x, rc, mid, r);
    seg[id] = min(seg[lc], seg[rc]);
}
int get(int a, int b, int id = 1, int l = 1, int r = n + 1) {
    if (b <= l || r <= a) return INF;
    if (a <= l && r <= b) return seg[id];
    return min(get(a, b, lc, l, mid), get(a, b, rc, mid, r));
}
int main() {
    ios::sync_with_stdio(0); cin.tie(0); cout.tie(0);
    cin >> n >> q;
    for (int i = 1, x; i <= n; i++) cin >> x, upd(i, x);
    while (q--) { int t, a, b; cin >> t >> a >> b; if (t == 1) upd(a, b); else cout << get(min(a, b), max(a, b) + 1) << endl; }
}
