#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;
using Pairs = vector<pair<int, int>>;
vector<List> up;  // up[j][v] is 2^j edges above v, or the root

int lca(int u, int v, const List& depth) {
    if (depth[u] < depth[v])
        swap(u, v);
    for (int j = up.size() - 1; j >= 0; j--)
        if (depth[u] - (1 << j) >= depth[v])
            u = up[j][u];
    if (u == v)
        return u;
    for (int j = up.size() - 1; j >= 0; j--)
        if (up[j][u] != up[j][v]) {
            u = up[j][u];
            v = up[j][v];
        }
    return up[0][u];
}

List solve(int n, List parent, List depth, Pairs queries) {
    int height = *max_element(depth.begin(), depth.end());
    up.assign(1, parent);  // the root is its own parent
    for (int j = 1; (1 << j) <= height; j++) {
        up.push_back(List(n));
        for (int v = 0; v < n; v++)
            up[j][v] = up[j - 1][up[j - 1][v]];
    }
    List answers;
    for (auto [a, b] : queries)
        answers.push_back(lca(a, b, depth));
    return answers;
}
