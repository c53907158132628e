#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n;
        int a, b;
        cin >> n >> a >> b;
        // Tries every first test, for every number of possibilities.
        vector<int> best = {0, 0};
        for (long long size = 2; size <= n; size++) {
            int least = INT_MAX;
            for (long long held = 1; held < size; held++)
                least = min(least, max(a + best[held], b + best[size - held]));
            best.push_back(least);
        }
        cout << best[n] << '\n';
    }
}
