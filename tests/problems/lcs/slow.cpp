#include <bits/stdc++.h>
using namespace std;

int main() {
    int k, m, n;
    cin >> k >> m >> n;
    vector<long long> seconds(k + 1);  // vats count from 1
    for (int vat = 1; vat <= k; vat++) cin >> seconds[vat];
    vector<int> a(m), b(n);
    for (int& vat : a) cin >> vat;
    for (int& vat : b) cin >> vat;

    // The right formula, with no table.
    function<long long(int, int)> saved = [&](int i, int j) {
        if (i == 0 || j == 0) return 0LL;
        if (a[i - 1] == b[j - 1]) return saved(i - 1, j - 1) + seconds[a[i - 1]];
        return max(saved(i - 1, j), saved(i, j - 1));
    };
    long long total = 0;
    for (int vat : a) total += seconds[vat];
    for (int vat : b) total += seconds[vat];
    cout << total - saved(m, n) << '\n';
}
