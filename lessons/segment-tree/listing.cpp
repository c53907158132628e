#include <bits/stdc++.h>
using namespace std;
vector<long long> tree;  // a node covers cells lo to hi - 1

void build(int node, int lo, int hi, vector<int>& values) {
    if (hi - lo == 1) { tree[node] = values[lo]; return; }
    int mid = (lo + hi) / 2;
    build(2 * node, lo, mid, values);
    build(2 * node + 1, mid, hi, values);
    tree[node] = tree[2 * node] + tree[2 * node + 1];
}

void update(int node, int lo, int hi, int index, int value) {
    if (hi - lo == 1) { tree[node] = value; return; }
    int mid = (lo + hi) / 2;
    if (index < mid) update(2 * node, lo, mid, index, value);
    else update(2 * node + 1, mid, hi, index, value);
    tree[node] = tree[2 * node] + tree[2 * node + 1];
}

long long query(int node, int lo, int hi, int left, int right) {
    if (right <= lo || hi <= left) return 0;
    if (left <= lo && hi <= right) return tree[node];
    int mid = (lo + hi) / 2;
    long long first = query(2 * node, lo, mid, left, right);
    return first + query(2 * node + 1, mid, hi, left, right);
}

long long solve(vector<int> values, int index, int value,
                int left, int right) {
    tree.assign(4 * values.size(), 0);
    build(1, 0, values.size(), values);
    update(1, 0, values.size(), index, value);
    return query(1, 0, values.size(), left, right);
}
