#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> profits(n);
    for (long long& profit : profits) cin >> profit;

    // Tries every run, and takes its worst day off.
    long long best = 0;
    for (int first = 0; first < n; first++) {
        long long sum = 0, worst = 0;
        for (int last = first; last < n; last++) {
            sum += profits[last];
            worst = min(worst, profits[last]);
            best = max(best, sum - worst);
        }
    }
    cout << best << '\n';
}
