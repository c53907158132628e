#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<long long> water(n + 1);
    for (int well = 1; well <= n; well++) cin >> water[well];
    vector<pair<int, int>> tunnels(m);
    for (auto& [u, v] : tunnels) cin >> u >> v;

    // Print the water of the richest network after each collapse.
}
