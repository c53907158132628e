#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> hospitals(k);
    for (int& town : hospitals) cin >> town;
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, time;
        cin >> a >> b >> time;
        graph[a].push_back({b, time});
        graph[b].push_back({a, time});
    }

    // Print how long each town waits.
}
