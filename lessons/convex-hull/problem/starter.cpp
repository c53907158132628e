#include <bits/stdc++.h>
using namespace std;
using Point = pair<long long, long long>;
using Points = vector<Point>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    Points vats(n), orders(q);
    for (auto& [x, y] : vats) cin >> x >> y;
    for (auto& [x, y] : orders) cin >> x >> y;

    // For each order, print YES or NO.
}
