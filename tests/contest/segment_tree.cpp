#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define lc (id << 1)
#define rc (lc | 1)
#define mid ((l + r) >> 1)
const int N = 1000;
struct Node { ll sum, lazy; } tree[4 * N];
int n, q;

void push(int id, int l, int r) {
    tree[lc].sum += tree[id].lazy * (mid - l), tree[lc].lazy += tree[id].lazy;
    tree[rc].sum += tree[id].lazy * (r - mid), tree[rc].lazy += tree[id].lazy;
    tree[id].lazy = 0;
}

ll add(int from, int to, ll x, int id = 1, int l = 0, int r = n) {
    if (to <= l || r <= from) return 0;
    if (from <= l && r <= to) {
        tree[id].lazy += x;
        return tree[id].sum += x * (r - l);
    }
    push(id, l, r);
    ll got = add(from, to, x, lc, l, mid) + add(from, to, x, rc, mid, r);
    tree[id].sum = tree[lc].sum + tree[rc].sum;
    return got;
}

int main() {
    scanf("%d%d", &n, &q);
    while (q--) {
        int l, r;
        ll x;
        scanf("%d %d %lld", &l, &r, &x);
        printf("%lld\n", add(l, r, x));
        SHOW(tree); SHOW(x); SHOW(q);
    }
}
