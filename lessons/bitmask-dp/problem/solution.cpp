#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> feuds(m);
    for (auto& [a, b] : feuds) cin >> a >> b;

    // People count from 0 here, so grandmother is bit 0.
    vector<vector<bool>> speaks(n, vector<bool>(n, true));
    for (auto [a, b] : feuds) {
        speaks[a - 1][b - 1] = false;
        speaks[b - 1][a - 1] = false;
    }

    // ways[mask][last]: rows of exactly these people, from grandmother to last.
    vector<vector<long long>> ways(1 << n, vector<long long>(n));
    ways[1][0] = 1;
    for (int mask = 3; mask < (1 << n); mask += 2)
        for (int last = 1; last < n; last++)
            if (mask & (1 << last)) {
                int rest = mask ^ (1 << last);
                for (int prev = 0; prev < n; prev++)
                    if (speaks[prev][last]) ways[mask][last] += ways[rest][prev];
            }

    long long seatings = 0;
    for (int last = 1; last < n; last++)
        if (speaks[last][0]) seatings += ways.back()[last];
    cout << seatings << '\n';
}
