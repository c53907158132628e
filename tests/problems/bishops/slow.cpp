#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> levels(n), books(m);
    for (int& level : levels) cin >> level;
    for (int& difficulty : books) cin >> difficulty;

    // Visits every way, one at a time.
    vector<bool> lent(m);
    function<long long(int, int)> count = [&](int reader, int left) {
        if (left == 0) return 1LL;
        if (n - reader < left) return 0LL;
        long long ways = count(reader + 1, left);
        for (int book = 0; book < m; book++)
            if (!lent[book] && books[book] <= levels[reader]) {
                lent[book] = true;
                ways += count(reader + 1, left - 1);
                lent[book] = false;
            }
        return ways % 1000000007;
    };
    cout << count(0, k) << '\n';
}
