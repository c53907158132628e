#include <bits/stdc++.h>
using namespace std;

// Searches the whole network once for each cable.
int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> people(n + 1);
    for (int u = 1; u <= n; u++) cin >> people[u];
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int edge = 0; edge < m; edge++) {
        int a, b;
        cin >> a >> b;
        graph[a].push_back({b, edge});
        graph[b].push_back({a, edge});
    }
    long long total = accumulate(people.begin(), people.end(), 0LL);
    for (int off = 0; off < m; off++) {
        vector<bool> seen(n + 1);
        vector<int> found = {1};
        seen[1] = true;
        long long reached = 0;
        for (size_t i = 0; i < found.size(); i++) {
            reached += people[found[i]];
            for (auto [v, edge] : graph[found[i]])
                if (edge != off && !seen[v]) {
                    seen[v] = true;
                    found.push_back(v);
                }
        }
        cout << reached * (total - reached) << ' ';
    }
}
