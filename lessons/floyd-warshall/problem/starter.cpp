#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    vector<int> warmth(n);
    for (int& degrees : warmth) cin >> degrees;
    vector<array<int, 3>> flights(m), parcels(q);
    for (auto& [u, v, price] : flights) cin >> u >> v >> price;
    for (auto& [a, b, limit] : parcels) cin >> a >> b >> limit;

    // Print the least price for each parcel, or -1.
}
