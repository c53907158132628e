#include <bits/stdc++.h>
using namespace std;

long long shares[3];

long long least_gap(const vector<int>& values, int i) {
    if (i == (int)values.size()) {
        long long largest = max({shares[0], shares[1], shares[2]});
        long long smallest = min({shares[0], shares[1], shares[2]});
        return largest - smallest;
    }
    long long best = LLONG_MAX;
    for (int sister = 0; sister < 3; sister++) {
        shares[sister] += values[i];
        best = min(best, least_gap(values, i + 1));
        shares[sister] -= values[i];
    }
    return best;
}

int main() {
    int n;
    cin >> n;
    vector<int> values(n);
    for (int& value : values) cin >> value;

    // The sisters are alike, so the first carpet may go to the first.
    shares[0] = values[0];
    cout << least_gap(values, 1) << '\n';
}
