#include <bits/stdc++.h>
using namespace std;

int m;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q >> m;
    vector<array<int, 4>> days(q);
    for (auto& [left, right, a, b] : days) cin >> left >> right >> a >> b;

    // For each (left, right, a, b), print that day's count modulo m.
}
