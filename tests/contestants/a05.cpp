#include <bits/stdc++.h>
using namespace std;
vector<int> k;
int h(int x) { return k[x] < 0 ? x : k[x] = h(k[x]); }
int main() { int n, m; cin >> n >> m; k.assign(n + 1, -1);
    while (m--) { int a, b; cin >> a >> b; a = h(a), b = h(b);
        if (a == b) continue;
        k[a] += k[b];
        k[b] = a; n--; }
    cout << n << endl; }
