#include <bits/stdc++.h>
using namespace std;
int main() { int n; cin >> n; vector<pair<int, int>> e(n);
    for (auto& [b, a] : e) cin >> a >> b;
    sort(e.begin(), e.end());
    int t = 0, k = 0;
    for (auto [b, a] : e) if (a >= t) t = b, k++;
    cout << k << endl; }
