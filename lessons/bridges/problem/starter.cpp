#include <bits/stdc++.h>
using namespace std;

vector<long long> people;
vector<vector<pair<int, int>>> graph;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    people.resize(n + 1);
    for (int u = 1; u <= n; u++) cin >> people[u];
    graph.resize(n + 1);
    for (int edge = 0; edge < m; edge++) {
        int a, b;
        cin >> a >> b;
        graph[a].push_back({b, edge});
        graph[b].push_back({a, edge});
    }

    // Print how many pairs of people each cable's repair parts.
}
