#include <bits/stdc++.h>
using namespace std;
using Count = __int128_t;  // int gives out at N = 10

// Diagonals 1, 2, 3, ... have 1, 2, 1, 2, 3, 4, 3, 4, ...
int squares(int i) {
    return (i - 1) / 4 * 2 + 2 - i % 2;
}

// D[i][j] counts the ways to put j bishops on the
// diagonals i, i - 2, i - 4, ..., all of one colour.
Count bishop_placements(int N, int K) {
    assert(N <= 25);  // beyond it, even Count overflows
    if (K > 2 * N - 1)
        return 0;
    vector<vector<Count>> D(2 * N, vector<Count>(K + 1));
    for (int i = 0; i < 2 * N; i++)
        D[i][0] = 1;
    if (K > 0)
        D[1][1] = 1;

    for (int i = 2; i < 2 * N; i++) {
        int length = squares(i);
        for (int j = 1; j <= K; j++) {
            int free = max(length - (j - 1), 0);
            D[i][j] = D[i - 2][j] + D[i - 2][j - 1] * free;
        }
    }

    // Bishops on different colours never attack each other.
    Count ans = 0;
    for (int black = 0; black <= K; black++)
        ans += D[2 * N - 1][black] * D[2 * N - 2][K - black];
    return ans;
}
