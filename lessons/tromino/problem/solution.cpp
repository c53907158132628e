#include <bits/stdc++.h>
using namespace std;

// (mr, mc) is the square's filled cell. It and (row, col)
// are counted from the square's own top left corner.
long long tile_at(int size, int mr, int mc, int row, int col) {
    long long before = 0;
    while (size > 1) {
        int half = size / 2;
        int taken = (mr >= half ? 2 : 0) + (mc >= half ? 1 : 0);
        int quarter = (row >= half ? 2 : 0) + (col >= half ? 1 : 0);
        if (quarter != taken) {
            // The centre tile fills one cell of this quarter.
            mr = row >= half ? half : half - 1;
            mc = col >= half ? half : half - 1;
            if (mr == row && mc == col) return before + 1;
        }
        // Skip the centre tile and the earlier quarters.
        before += 1 + quarter * ((1LL * half * half - 1) / 3);
        mr %= half;
        mc %= half;
        row %= half;
        col %= half;
        size = half;
    }
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int k, pillar_row, pillar_col, q;
    cin >> k >> pillar_row >> pillar_col >> q;
    for (int i = 0; i < q; i++) {
        int row, col;
        cin >> row >> col;
        cout << tile_at(1 << k, pillar_row, pillar_col, row, col) << '\n';
    }
}
