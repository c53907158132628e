#include <bits/stdc++.h>
using namespace std;
vector<int> w[100005]; int z[100005];
int main() { int n, m; cin >> n >> m;
    while (m--) { int a, b; cin >> a >> b; w[a].push_back(b); w[b].push_back(a); }
    memset(z, -1, sizeof z);
    queue<int> k; k.push(1); z[1] = 0;
    while (k.size()) { int x = k.front(); k.pop();
        for (int y : w[x]) if (z[y] < 0) z[y] = z[x] + 1, k.push(y); }
    cout << z[n] << endl; }
