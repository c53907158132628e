#include <bits/stdc++.h>
using namespace std;
int f[105][100005];
int main() { int n, m; cin >> n >> m;
    for (int i = 1, w, v; i <= n; i++) { cin >> w >> v;
        for (int j = 0; j <= m; j++)
            f[i][j] = max(f[i - 1][j], j < w ? 0 : f[i - 1][j - w] + v); }
    cout << f[n][m] << endl; }
