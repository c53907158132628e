#include <bits/stdc++.h>
using namespace std;

long long m;
string digits;
vector<long long> power;
// Each node holds the remainder of the number that its digits spell.
vector<long long> tree;

// The remainder of first with second, of that many digits, written after it.
long long join(long long first, long long second, int length) {
    return (first * power[length] + second) % m;
}

void build(int node, int lo, int hi) {
    if (hi - lo == 1) {
        tree[node] = (digits[lo] - '0') % m;
        return;
    }
    int mid = (lo + hi) / 2;
    build(2 * node, lo, mid);
    build(2 * node + 1, mid, hi);
    tree[node] = join(tree[2 * node], tree[2 * node + 1], hi - mid);
}

void update(int node, int lo, int hi, int index, int digit) {
    if (hi - lo == 1) {
        tree[node] = digit % m;
        return;
    }
    int mid = (lo + hi) / 2;
    if (index < mid) update(2 * node, lo, mid, index, digit);
    else update(2 * node + 1, mid, hi, index, digit);
    tree[node] = join(tree[2 * node], tree[2 * node + 1], hi - mid);
}

// Writes this node's part of the range after value.
long long query(int node, int lo, int hi, int left, int right, long long value) {
    if (right <= lo || hi <= left) return value;
    if (left <= lo && hi <= right) return join(value, tree[node], hi - lo);
    int mid = (lo + hi) / 2;
    value = query(2 * node, lo, mid, left, right, value);
    return query(2 * node + 1, mid, hi, left, right, value);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q >> m >> digits;
    power.assign(n + 1, 1);
    for (int length = 1; length <= n; length++)
        power[length] = power[length - 1] * 10 % m;
    tree.assign(4 * n, 0);
    build(1, 0, n);
    while (q--) {
        int place, digit, first, last;
        cin >> place >> digit >> first >> last;
        update(1, 0, n, place - 1, digit);
        cout << query(1, 0, n, first - 1, last, 0) << '\n';
    }
}
