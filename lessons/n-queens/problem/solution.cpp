#include <bits/stdc++.h>
using namespace std;

int n;
bool banned[5][5][5];
// For each line of the field, which crops it already has.
bool in_row[5][5], in_column[5][5], falling[5], rising[5];

void mark(int row, int col, int crop, bool is_planted) {
    in_row[row][crop] = in_column[col][crop] = is_planted;
    if (row == col) falling[crop] = is_planted;
    if (row + col == n - 1) rising[crop] = is_planted;
}

// The ways to plant this plot and all those after it.
int count_plans(int plot) {
    if (plot == n * n) return 1;
    int row = plot / n, col = plot % n;
    int plans = 0;
    for (int crop = 0; crop < n; crop++) {
        if (in_row[row][crop] || in_column[col][crop]) continue;
        if (row == col && falling[crop]) continue;
        if (row + col == n - 1 && rising[crop]) continue;
        if (banned[row][col][crop]) continue;
        mark(row, col, crop, true);
        plans += count_plans(plot + 1);
        mark(row, col, crop, false);
    }
    return plans;
}

int main() {
    int k;
    cin >> n >> k;
    while (k--) {
        int row, col, crop;
        cin >> row >> col >> crop;
        banned[row - 1][col - 1][crop - 1] = true;
    }
    cout << count_plans(0) << '\n';
}
