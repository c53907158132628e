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

    // For the first i trees: their fruit, and the cost of
    // carrying it all to position 0.
    vector<long long> amount(n + 1), cost(n + 1);
    for (int i = 0; i < n; i++) {
        amount[i + 1] = amount[i] + fruit[i];
        cost[i + 1] = cost[i] + fruit[i] * (i + 1);
    }

    for (auto [first, last] : buyers) {
        long long carried = amount[last] - amount[first - 1];
        long long to_zero = cost[last] - cost[first - 1];
        cout << to_zero - first * carried << '\n';
    }
}
