#include <bits/stdc++.h>
using namespace std;
using Board = vector<vector<int>>;
using Cells = vector<pair<int, int>>;

void place(Board& board, const Cells& cells, int t) {
    for (auto [r, c] : cells)
        board[r][c] = t;
}

// Covers a square whose one filled cell is (mr, mc).
// Numbers its tiles from count + 1; returns how many.
int tile(Board& board, int size, int top, int left,
         int mr, int mc, int count) {
    if (size == 1) return 0;
    int half = size / 2, r = top + half, c = left + half;
    Cells filled = {{r-1, c-1}, {r-1, c}, {r, c-1}, {r, c}};
    int taken = (mr >= r ? 2 : 0) + (mc >= c ? 1 : 0), laid = 1;
    Cells cells = filled;
    cells.erase(cells.begin() + taken);
    place(board, cells, count + 1);
    filled[taken] = {mr, mc};
    for (int q = 0; q < 4; q++)
        laid += tile(board, half, q < 2 ? top : r,
                     q % 2 == 0 ? left : c, filled[q].first,
                     filled[q].second, count + laid);
    return laid;
}

int tromino_tiling(int k, int row, int col) {
    int size = 1 << k;
    Board board(size, vector<int>(size, -1));  // -1 is empty
    board[row][col] = 0;                       // 0 is missing
    return tile(board, size, 0, 0, row, col, 0);
}
