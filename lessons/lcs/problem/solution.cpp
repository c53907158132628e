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

    // saved[j]: the heaviest common subsequence of the dips of a
    // so far and the first j dips of b.
    vector<long long> saved(n + 1, 0);
    for (int vat : a) {
        vector<long long> above = saved;
        for (int j = 1; j <= n; j++)
            if (vat == b[j - 1]) saved[j] = above[j - 1] + seconds[vat];
            else saved[j] = max(above[j], saved[j - 1]);
    }

    long long total = 0;
    for (int vat : a) total += seconds[vat];
    for (int vat : b) total += seconds[vat];
    cout << total - saved[n] << '\n';
}
