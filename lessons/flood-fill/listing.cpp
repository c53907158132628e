#include <bits/stdc++.h>
using namespace std;
using Grid = vector<vector<int>>;  // -1: a wall, 0: bare floor
using Cells = vector<pair<int, int>>;
const Cells MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

bool is_bare(const Grid& grid, int y, int x) {
    return 0 <= y && y < (int)grid.size() &&
           0 <= x && x < (int)grid[0].size() && grid[y][x] == 0;
}

void flood(Grid& grid, int row, int col, int paint) {
    grid[row][col] = paint;
    Cells stack = {{row, col}};
    while (!stack.empty()) {
        auto [r, c] = stack.back();
        stack.pop_back();
        for (auto [dr, dc] : MOVES)
            if (is_bare(grid, r + dr, c + dc)) {
                grid[r + dr][c + dc] = paint;
                stack.push_back({r + dr, c + dc});
            }
    }
}

int count_rooms(Grid grid) {
    int rooms = 0;
    for (int row = 0; row < (int)grid.size(); row++)
        for (int col = 0; col < (int)grid[0].size(); col++)
            if (is_bare(grid, row, col)) {
                rooms++;
                flood(grid, row, col, rooms);
            }
    return rooms;
}
