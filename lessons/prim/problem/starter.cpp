#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, water;
        cin >> a >> b >> water;
        graph[a].push_back({b, water});
        graph[b].push_back({a, water});
    }

    // Print the smallest skin for each k from 1 to n.
}
