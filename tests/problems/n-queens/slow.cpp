#include <bits/stdc++.h>
using namespace std;

int n;
bool banned[5][5][5];
int field[5][5];

bool is_fair() {
    int falling = 0, rising = 0, all = (1 << n) - 1;
    for (int col = 0; col < n; col++) {
        int seen = 0;
        for (int row = 0; row < n; row++) {
            if (banned[row][col][field[row][col]]) return false;
            seen |= 1 << field[row][col];
        }
        if (seen != all) return false;
        falling |= 1 << field[col][col];
        rising |= 1 << field[n - 1 - col][col];
    }
    return falling == all && rising == all;
}

// Tries every permutation in every row, and tests only full fields.
int count_plans(int row) {
    if (row == n) return is_fair();
    int plans = 0;
    iota(field[row], field[row] + n, 0);
    do plans += count_plans(row + 1);
    while (next_permutation(field[row], field[row] + n));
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
