#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> price(n);
    for (int u = 0; u < n; u++) cin >> price[u];
    vector<pair<int, int>> roads;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        roads.push_back({a - 1, b - 1});
    }

    // Print the least total price. Here towns count from 0.
}
