// Lays the carpets in every order, and cuts the row in every two places.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> values(n), sums(n + 1);
    for (auto& value : values) cin >> value;
    sort(values.begin(), values.end());
    long long best = LLONG_MAX;
    do {
        partial_sum(values.begin(), values.end(), sums.begin() + 1);
        for (int i = 0; i <= n; i++)
            for (int j = i; j <= n; j++) {
                long long a = sums[i], b = sums[j] - sums[i], c = sums[n] - sums[j];
                best = min(best, max({a, b, c}) - min({a, b, c}));
            }
    } while (next_permutation(values.begin(), values.end()));
    cout << best << '\n';
}
