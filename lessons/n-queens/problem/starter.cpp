#include <bits/stdc++.h>
using namespace std;

int n;
bool banned[5][5][5];

int main() {
    int k;
    cin >> n >> k;
    while (k--) {
        int row, col, crop;
        cin >> row >> col >> crop;
        banned[row - 1][col - 1][crop - 1] = true;
    }

    // Print the number of plans.
}
