#include <bits/stdc++.h>
using namespace std;

int row, col;
long long laid;

// Lays tile after tile, until one covers the cell.
bool pave(int size, int top, int left, int mr, int mc) {
    if (size == 1) return false;
    int half = size / 2, r = top + half, c = left + half;
    int taken = (mr >= r ? 2 : 0) + (mc >= c ? 1 : 0);
    laid++;
    for (int q = 0; q < 4; q++)
        if (q != taken && row == r - 1 + q / 2 && col == c - 1 + q % 2) return true;
    for (int q = 0; q < 4; q++) {
        int y = q == taken ? mr : r - 1 + q / 2, x = q == taken ? mc : c - 1 + q % 2;
        if (pave(half, q < 2 ? top : r, q % 2 ? c : left, y, x)) return true;
    }
    return false;
}

int main() {
    int k, mr, mc, q;
    cin >> k >> mr >> mc >> q;
    while (cin >> row >> col) {
        laid = 0;
        if (row != mr || col != mc) pave(1 << k, 0, 0, mr, mc);
        cout << laid << '\n';
    }
}
