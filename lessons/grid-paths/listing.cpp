#include <bits/stdc++.h>
using namespace std;
using Grid = vector<vector<int>>;
using Table = vector<vector<long long>>;
const long long MOD = 1000000007;

// ways[r][c]: the paths from (0, 0) to (r, c).
Table fill_table(const Grid& walls) {
    int n = walls.size();
    int m = walls[0].size();
    Table ways(n, vector<long long>(m, 0));
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            if (walls[r][c] == 1) {
                ways[r][c] = 0;
            } else if (r == 0 && c == 0) {
                ways[r][c] = 1;
            } else {
                long long above = r > 0 ? ways[r - 1][c] : 0;
                long long left = c > 0 ? ways[r][c - 1] : 0;
                ways[r][c] = (above + left) % MOD;
            }
        }
    return ways;
}

// A path goes right or down, and never onto a 1.
long long count_paths(const Grid& walls) {
    Table ways = fill_table(walls);
    return ways.back().back();
}
