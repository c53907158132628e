#include <bits/stdc++.h>
using namespace std;

vector<int> duration;
vector<vector<int>> needs;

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

    // Print when each job finishes.
}
