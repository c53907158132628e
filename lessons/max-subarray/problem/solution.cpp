#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> profits(n);
    for (long long& profit : profits) cin >> profit;

    // The best suffix with no day off, and with at most one.
    long long suffix = 0;
    long long rested = 0;
    long long best = 0;
    for (long long profit : profits) {
        // The day off, if any, came earlier, or it is today.
        rested = max(rested + profit, suffix);
        suffix = max(suffix + profit, 0LL);
        best = max(best, rested);
    }
    cout << best << '\n';
}
