#include <bits/stdc++.h>
using namespace std;

vector<long long> people;
vector<vector<pair<int, int>>> graph;
vector<int> entry, low;
vector<long long> parted;
long long total = 0;
int timer = 0;

// Returns the number of people in the subtree of u.
long long dfs(int u, int came_by) {
    entry[u] = timer;
    low[u] = timer++;
    long long below = people[u];
    for (auto [v, edge] : graph[u]) {
        if (entry[v] == -1) {
            below += dfs(v, edge);
            low[u] = min(low[u], low[v]);
        } else if (edge != came_by)
            low[u] = min(low[u], entry[v]);
    }
    if (came_by != -1 && low[u] == entry[u])
        parted[came_by] = below * (total - below);
    return below;
}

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

    for (long long count : people) total += count;
    entry.assign(n + 1, -1);
    low.assign(n + 1, -1);
    parted.assign(m, 0);
    dfs(1, -1);
    for (int edge = 0; edge < m; edge++)
        cout << parted[edge] << (edge + 1 < m ? ' ' : '\n');
}
