#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> profits(n);
    for (long long& profit : profits) cin >> profit;

    // Adds up every period.
    long long count = 0;
    for (int first = 0; first < n; first++) {
        long long total = 0;
        for (int last = first; last < n; last++) {
            total += profits[last];
            if (total < 0) count++;
        }
    }
    cout << count << '\n';
}
