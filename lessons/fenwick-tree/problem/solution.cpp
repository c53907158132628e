#include <bits/stdc++.h>
using namespace std;

vector<long long> tree;

void add(int i, long long delta) {
    for (; i < (int)tree.size(); i += i & -i) tree[i] += delta;
}

long long prefix_sum(int i) {
    long long total = 0;
    for (; i > 0; i -= i & -i) total += tree[i];
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> weights(n + 1), prefix(n + q + 1, 0);
    for (int i = 1; i <= n; i++) cin >> weights[i];

    // Shelves count from the top, and the first q start empty.
    vector<int> shelf(n + 1);
    for (int i = 1; i <= n; i++) {
        shelf[i] = q + i;
        prefix[q + i] = prefix[q + i - 1] + weights[i];
    }
    tree.assign(n + q + 1, 0);
    for (int i = 1; i <= n + q; i++) tree[i] = prefix[i] - prefix[i - (i & -i)];

    for (int turn = 0; turn < q; turn++) {
        int carpet;
        cin >> carpet;
        add(shelf[carpet], -weights[carpet]);
        cout << prefix_sum(shelf[carpet]) << '\n';
        shelf[carpet] = q - turn;
        add(shelf[carpet], weights[carpet]);
    }
}
