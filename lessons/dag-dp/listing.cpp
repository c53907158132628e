#include <bits/stdc++.h>
using namespace std;
using Edges = vector<array<int, 3>>;

// An edge (a, b, gap): b starts at least gap days after a.
vector<long long> earliest_starts(int n, const Edges& edges) {
    vector<vector<pair<int, int>>> graph(n);
    vector<int> waits(n);  // edges in, from tasks not yet taken
    for (auto [a, b, gap] : edges) {
        graph[a].push_back({b, gap});
        waits[b]++;
    }
    deque<int> queue;
    for (int task = 0; task < n; task++)
        if (waits[task] == 0)
            queue.push_back(task);
    vector<long long> start(n, 0);
    int taken = 0;
    while (!queue.empty()) {
        int u = queue.front();
        queue.pop_front();
        taken++;
        for (auto [v, days] : graph[u]) {
            start[v] = max(start[v], start[u] + days);
            waits[v]--;
            if (waits[v] == 0)
                queue.push_back(v);
        }
    }
    bool has_cycle = taken < n;
    if (has_cycle)
        return {};
    return start;
}
