#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> solutions;
vector<int> queens;  // the column of each row's queen
// Which lines of the board have a queen on them.
vector<bool> column, rising, falling;

// Finds every way to fill this row and those below.
void solve(int n, int row) {
    if (row == n) {
        solutions.push_back(queens);
        return;
    }
    for (int col = 0; col < n; col++) {
        int up = row + col, down = row - col + n - 1;
        if (column[col] || rising[up] || falling[down])
            continue;
        column[col] = rising[up] = falling[down] = true;
        queens[row] = col;
        solve(n, row + 1);
        column[col] = rising[up] = falling[down] = false;
        queens[row] = -1;
    }
}

vector<vector<int>> n_queens(int n) {
    queens.assign(n, -1);
    column.assign(n, false);
    rising.assign(2 * n - 1, false);
    falling.assign(2 * n - 1, false);
    solve(n, 0);
    return solutions;
}
