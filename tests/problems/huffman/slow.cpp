#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<long long> bars(n);
    for (long long& weight : bars) cin >> weight;

    while ((bars.size() - 1) % (k - 1) != 0) bars.push_back(0);

    // Searches all the bars for each lightest one.
    long long fuel = 0;
    while (bars.size() > 1) {
        long long weight = 0;
        for (int i = 0; i < k; i++) {
            auto lightest = min_element(bars.begin(), bars.end());
            weight += *lightest;
            bars.erase(lightest);
        }
        fuel += weight;
        bars.push_back(weight);
    }
    cout << fuel << '\n';
}
