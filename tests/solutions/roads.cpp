#include <bits/stdc++.h>
using namespace std;
class DSU {
    vector<int> e;
public:
    explicit DSU(size_t n) : e(n, -1) {}
    int find(int x) { return e[x] < 0 ? x : e[x] = find(e[x]); }
    int size(int x) { return -e[find(x)]; }
    bool unite(int a, int b) {
        if ((a = find(a)) == (b = find(b))) return false;
        if (size(a) < size(b)) swap(a, b);
        e[a] += e[b], e[b] = a;
        return true;
    }
};
struct Edge { int a, b, c; bool operator<(Edge o) { return c < o.c; } };
int main() {
    int n, m; cin >> n >> m;
    vector<Edge> es(m);
    for (auto& [a, b, c] : es) cin >> a >> b >> c;
    sort(begin(es), end(es));
    DSU d(n + 1);
    int64_t total = 0;
    for (size_t i = 0; i < es.size(); ++i) if (d.unite(es[i].a, es[i].b)) total += es[i].c;
    cout << total << endl;
}
