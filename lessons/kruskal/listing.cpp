#include <bits/stdc++.h>
using namespace std;
using Edges = vector<array<int, 3>>;
using Pairs = vector<pair<int, int>>;

int find(const vector<int>& parent, int x) {
    while (parent[x] != x)
        x = parent[x];
    return x;
}

// An edge is (weight, u, v), so the lightest sorts first.
pair<long long, Pairs> kruskal(int n, Edges edges) {
    sort(edges.begin(), edges.end());
    vector<int> parent(n);
    iota(parent.begin(), parent.end(), 0);
    vector<int> size(n, 1);
    long long total = 0;
    Pairs chosen;
    for (auto [weight, u, v] : edges) {
        int a = find(parent, u);
        int b = find(parent, v);
        if (a == b)
            continue;
        if (size[a] < size[b])
            swap(a, b);
        parent[b] = a;
        size[a] += size[b];
        total += weight;
        chosen.push_back({u, v});
    }
    return {total, chosen};
}
