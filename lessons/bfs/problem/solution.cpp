#include <bits/stdc++.h>
using namespace std;

const int FAR = 1e9;

vector<int> bfs(const vector<vector<int>>& graph, int source) {
    vector<int> dist(graph.size(), FAR);
    dist[source] = 0;
    deque<int> queue = {source};
    while (!queue.empty()) {
        int u = queue.front();
        queue.pop_front();
        for (int v : graph[u])
            if (dist[v] == FAR) {
                dist[v] = dist[u] + 1;
                queue.push_back(v);
            }
    }
    return dist;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    vector<vector<int>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    vector<pair<int, int>> plans(q);
    for (auto& [a, b] : plans) cin >> a >> b;

    vector<int> home = bfs(graph, 1);
    vector<int> school = bfs(graph, n);
    for (auto [a, b] : plans) {
        int best = min({home[n], home[a] + 1 + school[b], home[b] + 1 + school[a]});
        cout << (best < FAR ? best : -1) << '\n';
    }
}
