#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> weights(n);
    for (int& weight : weights) cin >> weight;

    vector<int> kinds = weights;
    sort(kinds.begin(), kinds.end());
    kinds.erase(unique(kinds.begin(), kinds.end()), kinds.end());
    // Ranks start at 1, so that every weight has a place on each side.
    int places = kinds.size() + 2;
    vector<long long> copies(places);
    vector<int> pivots;
    for (int weight : weights) {
        int r = upper_bound(kinds.begin(), kinds.end(), weight) - kinds.begin();
        if (copies[r] == 0) pivots.push_back(r);
        copies[r]++;
    }

    // A pivot keeps the links that it had when it was unlinked.
    vector<int> lighter(places), heavier(places);
    for (int r = 0; r < places; r++) {
        lighter[r] = r - 1;
        heavier[r] = r + 1;
    }
    for (int i = pivots.size() - 1; i >= 0; i--) {
        int r = pivots[i];
        heavier[lighter[r]] = heavier[r];
        lighter[heavier[r]] = lighter[r];
    }

    vector<int> depth(places, -1);
    long long total = 0;
    for (int r : pivots) {
        depth[r] = max(depth[lighter[r]], depth[heavier[r]]) + 1;
        total += copies[r] * depth[r] + copies[r] - 1;
    }
    cout << total << '\n';
}
