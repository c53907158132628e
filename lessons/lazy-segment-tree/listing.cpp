#include <bits/stdc++.h>
using namespace std;
vector<long long> tree, tag;

void mark(int node, int size, long long amount) {
    tree[node] += amount * size;
    tag[node] += amount;  // owed to every cell below node
}

long long add(int node, int lo, int hi, int left, int right,
              long long amount) {  // gives the range's new sum
    if (right <= lo || hi <= left)
        return 0;
    if (left <= lo && hi <= right) {
        mark(node, hi - lo, amount);
        return tree[node];
    }
    int mid = (lo + hi) / 2;
    mark(2 * node, mid - lo, tag[node]);  // push the tag down
    mark(2 * node + 1, hi - mid, tag[node]);
    tag[node] = 0;
    auto total = add(2 * node, lo, mid, left, right, amount);
    total += add(2 * node + 1, mid, hi, left, right, amount);
    tree[node] = tree[2 * node] + tree[2 * node + 1];
    return total;
}

vector<long long> solve(int n, vector<array<int, 3>> requests) {
    tree.assign(4 * n, 0);
    tag.assign(4 * n, 0);
    vector<long long> answers;
    for (auto [left, right, amount] : requests)
        answers.push_back(add(1, 0, n, left, right, amount));
    return answers;
}
