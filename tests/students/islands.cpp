#include <bits/stdc++.h>
using namespace std;
const int N = 1005;
char g[N][N];
bool mark[N][N];
int n, m;

void dfs(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= m) return;
    if (g[x][y] != '#' || mark[x][y]) return;
    mark[x][y] = true;
    dfs(x + 1, y);
    dfs(x - 1, y);
    dfs(x, y + 1);
    dfs(x, y - 1);
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> g[i];
    int cnt = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (g[i][j] == '#' && !mark[i][j]) {
                dfs(i, j);
                cnt++;
            }
    cout << cnt << endl;
}
