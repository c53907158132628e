#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<pair<int, int>> people(n);
    for (auto& [least, most] : people) cin >> least >> most;

    // Asks everybody about each price that is worth trying.
    long long best = 0;
    for (auto [unused, price] : people) {
        long long takings = 0;
        for (auto [least, most] : people)
            if (least <= price && price <= most) takings += price;
        best = max(best, takings);
    }
    cout << best << '\n';
}
