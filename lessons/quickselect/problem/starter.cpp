#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    long long m, k;
    cin >> n >> m >> k;
    vector<long long> first(n), gap(n);
    for (int i = 0; i < n; i++) cin >> first[i] >> gap[i];

    // Print the time at which the k-th bus leaves.
}
