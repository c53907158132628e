#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k, q;
    cin >> n >> m >> k >> q;
    vector<pair<int, int>> dug(k), fairs(q);
    for (auto& [r, c] : dug) cin >> r >> c;
    for (auto& [r, c] : fairs) cin >> r >> c;

    // For each fair, print the number of routes modulo 1000000007.
}
