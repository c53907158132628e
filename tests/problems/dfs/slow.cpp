#include <bits/stdc++.h>
using namespace std;

vector<int> duration;
vector<vector<int>> needs;
vector<bool> is_open;

// Follows every chain of rules, and keeps no answer.
long long finish(int u) {
    if (is_open[u]) return -1;
    is_open[u] = true;
    long long start = 0;
    for (int v : needs[u]) {
        long long time = finish(v);
        start = time < 0 ? -1 : max(start, time);
        if (start < 0) break;
    }
    is_open[u] = false;
    return start < 0 ? -1 : start + duration[u];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    duration.resize(n + 1);
    for (int job = 1; job <= n; job++) cin >> duration[job];
    needs.resize(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        needs[b].push_back(a);
    }

    is_open.resize(n + 1);
    for (int job = 1; job <= n; job++) cout << finish(job) << ' ';
}
