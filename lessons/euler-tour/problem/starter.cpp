#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int edge = 0; edge < m; edge++) {
        int a, b;
        cin >> a >> b;
        graph[a].push_back({b, edge});
        graph[b].push_back({a, edge});
    }

    // Print the smallest row, or -1.
}
