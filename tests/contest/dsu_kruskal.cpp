#include <bits/stdc++.h>
using namespace std;

struct Edge {
    int u, v;
    long long w;
    bool operator<(const Edge& other) const { return w < other.w; }
};

struct DSU {
    vector<int> parent, size;
    DSU(int n) : parent(n), size(n, 1) { iota(parent.begin(), parent.end(), 0); }
    int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }
    bool unite(int a, int b) {
        a = find(a), b = find(b);
        if (a == b) return false;
        if (size[a] < size[b]) swap(a, b);
        parent[b] = a;
        size[a] += size[b];
        SHOW(a); SHOW(b);
        return true;
    }
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<Edge> edges(m);
    for (auto& [u, v, w] : edges) cin >> u >> v >> w;
    SHOW(edges);
    sort(edges.begin(), edges.end());
    SHOW(edges);
    DSU dsu(n);
    long long total = 0;
    for (const Edge& e : edges) {
        if (dsu.unite(e.u, e.v)) total += e.w;
        SHOW(e); SHOW(dsu.parent); SHOW(dsu.size); SHOW(total);
    }
    cout << total << endl;
}
