#include <cstdio>
#include <cstring>
#include <queue>
#include <utility>
using namespace std;
const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
char grid[8][9];
int dist[8][8];

int main() {
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    for (int i = 0; i < rows; i++) scanf("%s", grid[i]);
    SHOW(grid);
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    q.emplace(0, 0);
    dist[0][0] = 0;
    while (q.size()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= rows ||
                ny >= cols || grid[nx][ny] == 'X' || ~dist[nx][ny])
                continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
        SHOW(q); SHOW(dist); SHOW(dx);
    }
    printf("%d\n", dist[rows - 1][cols - 1]);
}
