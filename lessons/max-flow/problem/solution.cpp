#include <bits/stdc++.h>
using namespace std;

const long long WIDE = 1e15;
vector<vector<int>> near;
vector<vector<long long>> room;

void add_pipe(int a, int b, long long capacity) {
    near[a].push_back(b);
    near[b].push_back(a);
    room[a][b] += capacity;
}

long long max_flow(int source, int sink) {
    long long total = 0;
    while (true) {
        vector<int> parent(near.size(), -1);
        parent[source] = source;
        vector<int> queue = {source};
        for (size_t i = 0; i < queue.size(); i++) {
            int u = queue[i];
            for (int v : near[u])
                if (parent[v] == -1 && room[u][v] > 0) {
                    parent[v] = u;
                    queue.push_back(v);
                }
        }
        if (parent[sink] == -1) return total;
        long long amount = WIDE;
        for (int v = sink; v != source; v = parent[v])
            amount = min(amount, room[parent[v]][v]);
        for (int v = sink; v != source; v = parent[v]) {
            room[parent[v]][v] -= amount;
            room[v][parent[v]] += amount;
        }
        total += amount;
    }
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> price(n);
    for (int u = 0; u < n; u++) cin >> price[u];
    vector<pair<int, int>> roads;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        roads.push_back({a - 1, b - 1});
    }

    // Town u has the entrance u and the exit n + u.
    int source = 2 * n, sink = 2 * n + 1, size = 2 * n + 2;
    near.resize(size);
    room.assign(size, vector<long long>(size, 0));
    for (int u = 0; u < n; u++) add_pipe(u, n + u, price[u]);
    for (auto [a, b] : roads) {
        add_pipe(n + a, b, WIDE);
        add_pipe(n + b, a, WIDE);
    }
    for (int i = 0; i < k; i++) {
        add_pipe(source, i, WIDE);
        add_pipe(2 * n - 1 - i, sink, WIDE);
    }
    cout << max_flow(source, sink) << '\n';
}
