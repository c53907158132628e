#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<array<int, 3>> roads(m);
    for (auto& [u, v, cost] : roads) cin >> u >> v >> cost;

    // Print the least cost for each town, or NO.
}
