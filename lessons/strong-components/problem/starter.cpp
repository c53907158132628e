#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> price(n + 1);
    for (int u = 1; u <= n; u++) cin >> price[u];
    vector<vector<int>> outgoing(n + 1), incoming(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        outgoing[a].push_back(b);
        incoming[b].push_back(a);
    }

    // Print the least total price.
}
