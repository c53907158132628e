#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> cables(m);
    for (auto& [cost, u, v] : cables) cin >> u >> v >> cost;

    // Print the least cost for each number of generators, from 1 to n.
}
