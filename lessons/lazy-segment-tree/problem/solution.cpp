#include <bits/stdc++.h>
using namespace std;

int m;
// Each dish below a node is owed the change x -> factor * x + extra.
vector<int> tree, factor, extra;

void mark(int node, int size, long long a, long long b) {
    tree[node] = (a * tree[node] + b * size) % m;
    factor[node] = a * factor[node] % m;
    extra[node] = (a * extra[node] + b) % m;
}

int treat(int node, int lo, int hi, int left, int right, int a, int b) {
    if (right <= lo || hi <= left) return 0;
    if (left <= lo && hi <= right) {
        mark(node, hi - lo, a, b);
        return tree[node];
    }
    int mid = (lo + hi) / 2;
    mark(2 * node, mid - lo, factor[node], extra[node]);
    mark(2 * node + 1, hi - mid, factor[node], extra[node]);
    factor[node] = 1;
    extra[node] = 0;
    int total = treat(2 * node, lo, mid, left, right, a, b);
    total += treat(2 * node + 1, mid, hi, left, right, a, b);
    tree[node] = (tree[2 * node] + tree[2 * node + 1]) % m;
    return total % m;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q >> m;
    vector<array<int, 4>> days(q);
    for (auto& [left, right, a, b] : days) cin >> left >> right >> a >> b;

    tree.assign(4 * n, 0);
    factor.assign(4 * n, 1);
    extra.assign(4 * n, 0);
    for (auto [left, right, a, b] : days)
        cout << treat(1, 0, n, left - 1, right, a, b) << '\n';
}
