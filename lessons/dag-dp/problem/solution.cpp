#include <bits/stdc++.h>
using namespace std;

const long long MOD = 1000000007;

int main() {
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> channels(m);
    for (auto& [a, b, minutes] : channels) cin >> a >> b >> minutes;

    vector<vector<pair<int, int>>> graph(n);
    vector<int> waits(n);
    for (auto [a, b, minutes] : channels) {
        graph[a - 1].push_back({b - 1, minutes});
        waits[b - 1]++;
    }

    // The longest time of a trip that ends at each landing, and how many take it.
    vector<long long> longest(n, 0), ways(n, 1);
    queue<int> ready;
    for (int v = 0; v < n; v++)
        if (waits[v] == 0) ready.push(v);
    while (!ready.empty()) {
        int u = ready.front();
        ready.pop();
        for (auto [v, minutes] : graph[u]) {
            long long offer = longest[u] + minutes;
            if (offer > longest[v]) {
                longest[v] = offer;
                ways[v] = ways[u];
            } else if (offer == longest[v]) {
                ways[v] = (ways[v] + ways[u]) % MOD;
            }
            waits[v]--;
            if (waits[v] == 0) ready.push(v);
        }
    }

    long long best = *max_element(longest.begin(), longest.end());
    long long trips = 0;
    for (int v = 0; v < n; v++)
        if (longest[v] == best) trips = (trips + ways[v]) % MOD;
    cout << best << ' ' << trips << '\n';
}
