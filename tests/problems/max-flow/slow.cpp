#include <bits/stdc++.h>
using namespace std;

int n, m, k;
vector<long long> price;
vector<vector<int>> graph;
vector<bool> has_post;

bool is_enough() {
    vector<bool> seen = has_post;
    vector<int> found;
    for (int u = 0; u < k; u++)
        if (!seen[u]) found.push_back(u);
    for (size_t i = 0; i < found.size(); i++) {
        if (found[i] >= n - k) return false;
        for (int v : graph[found[i]]) {
            if (!seen[v]) found.push_back(v);
            seen[v] = true;
        }
    }
    return true;
}

// Tries each town from u on with a post and without.
long long best(int u) {
    if (u == n) return is_enough() ? 0 : (long long)1e18;
    has_post[u] = true;
    long long with = price[u] + best(u + 1);
    has_post[u] = false;
    return min(with, best(u + 1));
}

int main() {
    cin >> n >> m >> k;
    price.resize(n);
    for (long long& each : price) cin >> each;
    graph.resize(n);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        graph[a - 1].push_back(b - 1);
        graph[b - 1].push_back(a - 1);
    }
    has_post.resize(n);
    cout << best(0) << '\n';
}
