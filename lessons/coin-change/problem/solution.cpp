#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;  // twice this still fits an int

int main() {
    int n, tea, limit;
    cin >> n >> tea >> limit;
    vector<int> weights(n);
    for (int& weight : weights) cin >> weight;

    // fewest[x]: the fewest weights that add up to exactly x.
    vector<int> fewest(limit + 1, INF);
    fewest[0] = 0;
    for (int x = 1; x <= limit; x++)
        for (int weight : weights)
            if (weight <= x)
                fewest[x] = min(fewest[x], fewest[x - weight] + 1);

    // Each pan carries x, and on the left the tea is part of that.
    int best = INF;
    for (int x = tea; x <= limit; x++)
        best = min(best, fewest[x] + fewest[x - tea]);
    cout << (best == INF ? -1 : best) << '\n';
}
