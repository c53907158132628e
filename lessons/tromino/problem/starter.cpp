#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int k, pillar_row, pillar_col, q;
    cin >> k >> pillar_row >> pillar_col >> q;
    for (int i = 0; i < q; i++) {
        int row, col;
        cin >> row >> col;
        // Print the number of the tile on this cell.
    }
}
