#include <cstdio>
const int N = 1005, dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
char g[N][N];
int n, m;
void go(int x, int y) {
    g[x][y] = '#';
    for (int k = 0; k < 4; k++) if (g[x + dx[k]][y + dy[k]] == '.') go(x + dx[k], y + dy[k]);
}
int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", g[i] + 1);
    int rooms = 0;
    for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) if (g[i][j] == '.') go(i, j), rooms++;
    printf("%d\n", rooms);
}
