#include <bits/stdc++.h>
using namespace std;

vector<int> language;
vector<vector<int>> children;

int speakers(int u, int c) {
    int count = language[u] == c;
    for (int v : children[u]) count += speakers(v, c);
    return count;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    language.resize(n + 1);
    for (int v = 1; v <= n; v++) cin >> language[v];
    children.resize(n + 1);
    for (int v = 2; v <= n; v++) {
        int boss;
        cin >> boss;
        children[boss].push_back(v);
    }
    vector<pair<int, int>> enquiries(q);
    for (auto& [v, c] : enquiries) cin >> v >> c;

    for (auto [v, c] : enquiries) cout << speakers(v, c) << '\n';
}
