#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, minutes;
    cin >> n >> minutes;
    vector<int> a(n), p(n), b(n), q(n);
    for (int i = 0; i < n; i++)
        cin >> a[i] >> p[i] >> b[i] >> q[i];

    // best[t]: the most points from the chapters so far, in t minutes.
    vector<long long> best(minutes + 1);
    for (int i = 0; i < n; i++) {
        vector<long long> above = best;
        for (int t = 0; t <= minutes; t++) {
            if (a[i] <= t)
                best[t] = max(best[t], above[t - a[i]] + p[i]);
            if (b[i] <= t)
                best[t] = max(best[t], above[t - b[i]] + q[i]);
        }
    }
    cout << best[minutes] << '\n';
}
