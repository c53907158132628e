#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> parent(n + 1, 1);
    for (int v = 2; v <= n; v++) cin >> parent[v];
    vector<array<int, 3>> trips(q);
    for (auto& [a, b, k] : trips) cin >> a >> b >> k;

    // For each (a, b, k), print the station at which the ride ends.
}
