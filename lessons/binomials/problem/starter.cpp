#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    vector<array<long long, 3>> streets(t);
    for (auto& [n, k, d] : streets) cin >> n >> k >> d;
    // For each street, print the number of ways.
}
