#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<pair<int, int>> people(n);
    for (auto& [least, most] : people) cin >> least >> most;

    // At equal prices, joining is sorted before leaving.
    const int JOIN = 0, LEAVE = 1;
    vector<pair<int, int>> events;
    for (auto [least, most] : people) {
        events.push_back({least, JOIN});
        events.push_back({most, LEAVE});
    }
    sort(events.begin(), events.end());

    long long buyers = 0, best = 0;
    for (auto [price, kind] : events) {
        if (kind == JOIN) {
            buyers++;
        } else {
            best = max(best, price * buyers);
            buyers--;
        }
    }
    cout << best << '\n';
}
