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

    vector<long long> dishes(n + 1);
    for (auto [left, right, a, b] : days) {
        long long total = 0;
        for (int i = left; i <= right; i++) {
            dishes[i] = (a * dishes[i] + b) % m;
            total += dishes[i];
        }
        cout << total % m << '\n';
    }
}
