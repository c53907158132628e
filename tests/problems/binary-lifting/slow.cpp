#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> parent(n + 1, 1);
    for (int v = 2; v <= n; v++) cin >> parent[v];
    vector<array<int, 3>> trips(q);
    for (auto& [a, b, k] : trips) cin >> a >> b >> k;

    for (auto [a, b, k] : trips) {
        vector<int> route, back;
        while (a != b) {
            if (a > b) {
                route.push_back(a);
                a = parent[a];
            } else {
                back.push_back(b);
                b = parent[b];
            }
        }
        route.push_back(a);
        route.insert(route.end(), back.rbegin(), back.rend());
        cout << route[min<int>(k, route.size() - 1)] << '\n';
    }
}
