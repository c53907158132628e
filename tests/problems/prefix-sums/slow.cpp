#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> fruit(n);
    for (long long& count : fruit) cin >> count;
    vector<pair<int, int>> buyers(q);
    for (auto& [first, last] : buyers) cin >> first >> last;

    // Walks through each buyer's trees.
    for (auto [first, last] : buyers) {
        long long cost = 0;
        for (int tree = first; tree <= last; tree++) cost += fruit[tree - 1] * (tree - first);
        cout << cost << '\n';
    }
}
