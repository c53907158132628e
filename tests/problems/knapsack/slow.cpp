#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, minutes;
    cin >> n >> minutes;
    vector<int> a(n), p(n), b(n), q(n);
    for (int i = 0; i < n; i++)
        cin >> a[i] >> p[i] >> b[i] >> q[i];

    // Tries all three choices for every chapter.
    function<long long(int, int)> most = [&](int i, int left) {
        if (i == n) return 0LL;
        long long best = most(i + 1, left);
        if (a[i] <= left) best = max(best, most(i + 1, left - a[i]) + p[i]);
        if (b[i] <= left) best = max(best, most(i + 1, left - b[i]) + q[i]);
        return best;
    };
    cout << most(0, minutes) << '\n';
}
