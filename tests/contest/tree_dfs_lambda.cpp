#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> children(n);
    for (int v = 1; v < n; v++) {
        int parent;
        cin >> parent;
        children[parent].push_back(v);
    }
    vector<int> size(n), entered(n);
    int timer = 0;
    auto dfs = [&](auto&& self, int u) -> void {
        entered[u] = timer++;
        size[u] = 1;
        for (int v : children[u]) {
            self(self, v);
            size[u] += size[v];
        }
        SHOW(timer); SHOW(size); SHOW(u);
    };
    dfs(dfs, 0);
    function<int(int)> height = [&, n](int u) {
        int tallest = 0;
        for (int v : children[u]) tallest = max(tallest, 1 + height(v));
        SHOW(tallest); SHOW(n);
        return tallest;
    };
    SHOW(children); SHOW(timer); SHOW(entered);
    cout << height(0) << ' ' << size[1] << ' ' << entered[n - 1] << '\n';
}
