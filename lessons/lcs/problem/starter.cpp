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

    // Print the least total time.
}
