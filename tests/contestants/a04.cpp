#include <bits/stdc++.h>
using namespace std;
int z[800005], y[200005];
void b(int l, int r, int k) { if (r - l < 2) { z[k] = y[l]; return; }
    int m = l + r >> 1;
    b(l, m, k << 1); b(m, r, k << 1 | 1);
    z[k] = min(z[k << 1], z[k << 1 | 1]); }
int g(int s, int e, int l, int r, int k) { if (e <= l || r <= s) return 1e9;
    if (s <= l && r <= e) return z[k];
    int m = l + r >> 1;
    return min(g(s, e, l, m, k << 1), g(s, e, m, r, k << 1 | 1)); }
int main() { int n, q; cin >> n; for (int i = 0; i < n; i++) cin >> y[i];
    b(0, n, 1);
    for (cin >> q; q--;) { int l, r; cin >> l >> r; cout << g(l - 1, r, 0, n, 1) << endl; } }
