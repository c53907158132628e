#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;

// Fills a new table for every amount that it is asked about.
int fewest_for(const vector<int>& weights, int amount) {
    vector<int> fewest(amount + 1, INF);
    fewest[0] = 0;
    for (int x = 1; x <= amount; x++)
        for (int weight : weights)
            if (weight <= x) fewest[x] = min(fewest[x], fewest[x - weight] + 1);
    return fewest[amount];
}

int main() {
    int n, tea, limit;
    cin >> n >> tea >> limit;
    vector<int> weights(n);
    for (int& weight : weights) cin >> weight;

    int best = INF;
    for (int x = tea; x <= limit; x++)
        best = min(best, fewest_for(weights, x) + fewest_for(weights, x - tea));
    cout << (best == INF ? -1 : best) << '\n';
}
