#include <bits/stdc++.h>
using namespace std;
using Edges = vector<tuple<int, int, long long>>;

long long max_flow(int n, const Edges& edges, int s, int t) {
    vector<vector<int>> near(n);
    vector<vector<long long>> room(n, vector<long long>(n));
    for (auto [a, b, capacity] : edges) {
        near[a].push_back(b);
        near[b].push_back(a);
        room[a][b] += capacity;
    }
    long long total = 0;
    while (true) {
        vector<int> parent(n, -1), queue = {s};
        parent[s] = s;
        for (size_t i = 0; i < queue.size(); i++) {
            int u = queue[i];
            for (int v : near[u])
                if (parent[v] == -1 && room[u][v] > 0) {
                    parent[v] = u;
                    queue.push_back(v);
                }
        }
        if (parent[t] == -1) return total;
        long long amount = room[parent[t]][t];
        for (int v = t; v != s; v = parent[v])
            amount = min(amount, room[parent[v]][v]);
        for (int v = t; v != s; v = parent[v]) {
            room[parent[v]][v] -= amount;
            room[v][parent[v]] += amount;
        }
        total += amount;
    }
}
