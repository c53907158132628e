#include <bits/stdc++.h>
using namespace std;
using Grid = vector<vector<int>>;
using Cells = vector<pair<int, int>>;

const Cells MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
const int BARE = 0, BOULDER = -1, FENCE = -2;

int flood(Grid& grid, int row, int col, int paint) {
    grid[row][col] = paint;
    Cells stack = {{row, col}};
    int size = 0;
    while (!stack.empty()) {
        auto [r, c] = stack.back();
        stack.pop_back();
        size++;
        for (auto [dr, dc] : MOVES)
            if (grid[r + dr][c + dc] == BARE) {
                grid[r + dr][c + dc] = paint;
                stack.push_back({r + dr, c + dc});
            }
    }
    return size;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> farm(n);
    for (string& line : farm) cin >> line;

    // A fence round the farm saves checking the bounds.
    Grid grid(n + 2, vector<int>(m + 2, FENCE));
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            grid[r][c] = farm[r - 1][c - 1] == '.' ? BARE : BOULDER;

    vector<int> sizes = {0};  // by paint, which starts at 1
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            if (grid[r][c] == BARE)
                sizes.push_back(flood(grid, r, c, sizes.size()));

    int best = *max_element(sizes.begin(), sizes.end());
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) {
            if (grid[r][c] != BOULDER) continue;
            set<int> near;
            for (auto [dr, dc] : MOVES) near.insert(grid[r + dr][c + dc]);
            int watered = 1;
            for (int paint : near)
                if (paint > 0) watered += sizes[paint];
            best = max(best, watered);
        }
    cout << best << '\n';
}
