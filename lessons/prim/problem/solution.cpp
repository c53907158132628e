#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, water;
        cin >> a >> b >> water;
        graph[a].push_back({b, water});
        graph[b].push_back({a, water});
    }

    using Entry = pair<int, int>;
    priority_queue<Entry, vector<Entry>, greater<>> queue;
    vector<bool> in_tree(n + 1);
    vector<int> answers;
    int skin = 0;
    queue.push({0, 1});
    while (!queue.empty()) {
        auto [cost, u] = queue.top();
        queue.pop();
        if (in_tree[u]) continue;
        in_tree[u] = true;
        skin = max(skin, cost);
        answers.push_back(skin);
        for (auto [v, water] : graph[u])
            if (!in_tree[v]) queue.push({water, v});
    }
    answers.resize(n, -1);
    for (int i = 0; i < n; i++)
        cout << answers[i] << (i + 1 < n ? ' ' : '\n');
}
