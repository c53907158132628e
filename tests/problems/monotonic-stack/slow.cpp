#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> prices(n);
    for (long long& price : prices) cin >> price;

    // Extends each period by a day at a time.
    long long total = 0;
    for (int first = 0; first < n; first++) {
        long long lowest = prices[first], highest = prices[first];
        for (int last = first; last < n; last++) {
            lowest = min(lowest, prices[last]);
            highest = max(highest, prices[last]);
            total += highest - lowest;
        }
    }
    cout << total << '\n';
}
