#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> price(n + 1);
    for (int u = 1; u <= n; u++) cin >> price[u];
    vector<vector<int>> outgoing(n + 1), incoming(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        outgoing[a].push_back(b);
        incoming[b].push_back(a);
    }

    vector<bool> seen(n + 1);
    vector<int> finished, stack;
    for (int root = 1; root <= n; root++) {
        if (seen[root]) continue;
        seen[root] = true;
        stack.push_back(root);
        while (!stack.empty()) {
            int u = stack.back();
            // The edges that are left in the list are those not yet tried.
            if (!outgoing[u].empty()) {
                int v = outgoing[u].back();
                outgoing[u].pop_back();
                if (!seen[v]) {
                    seen[v] = true;
                    stack.push_back(v);
                }
            } else {
                finished.push_back(u);
                stack.pop_back();
            }
        }
    }

    vector<int> leader_of(n + 1, 0);
    long long total = 0;
    reverse(finished.begin(), finished.end());
    for (int leader : finished) {
        if (leader_of[leader] != 0) continue;
        leader_of[leader] = leader;
        stack.push_back(leader);
        int cheapest = price[leader];
        bool is_source = true;
        while (!stack.empty()) {
            int u = stack.back();
            stack.pop_back();
            cheapest = min(cheapest, price[u]);
            for (int v : incoming[u]) {
                if (leader_of[v] == 0) {
                    leader_of[v] = leader;
                    stack.push_back(v);
                } else if (leader_of[v] != leader)
                    is_source = false;
            }
        }
        if (is_source) total += cheapest;
    }
    cout << total << '\n';
}
