#include <bits/stdc++.h>
using namespace std;

vector<vector<pair<int, int>>> graph;
long long best = 0, trips = 0;

// Follows every trip.
void drift(int u, long long total) {
    if (total > best) best = total, trips = 0;
    if (total == best) trips++;
    for (auto [v, minutes] : graph[u]) drift(v, total + minutes);
}

int main() {
    int n, m;
    cin >> n >> m;
    graph.resize(n + 1);
    for (int a, b, minutes; m-- && cin >> a >> b >> minutes;) graph[a].push_back({b, minutes});
    for (int u = 1; u <= n; u++) drift(u, 0);
    cout << best << ' ' << trips % 1000000007 << '\n';
}
