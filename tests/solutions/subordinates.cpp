#include <iostream>
#include <vector>
#include <functional>
using namespace std;
int main() {
    int n; cin >> n;
    vector<vector<int>> kids(n + 1);
    vector<int> sub(n + 1);
    for (int i = 2; i <= n; i++) { int p; cin >> p; kids[p].push_back(i); }
    function<void(int)> dfs = [&](int u) {
        for (int v : kids[u]) { dfs(v); sub[u] += sub[v] + 1; }
    };
    dfs(1);
    for (int i = 1; i <= n; i++) cout << sub[i] << " \n"[i == n];
}
