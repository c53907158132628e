#include <bits/stdc++.h>
using namespace std;

enum { NEW, OPEN, DONE };
const long long NEVER = -1;
vector<int> duration;
vector<vector<int>> needs;
vector<int> state;
vector<long long> finish;

void dfs(int u) {
    state[u] = OPEN;
    long long start = 0;
    bool is_stuck = false;
    for (int v : needs[u]) {
        if (state[v] == NEW) dfs(v);
        if (state[v] == OPEN || finish[v] == NEVER)
            is_stuck = true;
        else
            start = max(start, finish[v]);
    }
    finish[u] = is_stuck ? NEVER : start + duration[u];
    state[u] = DONE;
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

    state.assign(n + 1, NEW);
    finish.assign(n + 1, NEVER);
    for (int job = 1; job <= n; job++)
        if (state[job] == NEW) dfs(job);
    for (int job = 1; job <= n; job++)
        cout << finish[job] << (job < n ? ' ' : '\n');
}
