#include <bits/stdc++.h>
using namespace std;

// Counts anew for each day.
int main() {
    int n, m, k, q, r, c;
    cin >> n >> m >> k >> q;
    vector<vector<int>> closed(n + 1, vector<int>(m + 1));
    while (k-- && cin >> r >> c) closed[r][c]++;
    while (q-- && cin >> r >> c) {
        closed[r][c]++;
        vector<long long> ways(m + 1);
        ways[1] = 1;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                ways[j] = closed[i][j] ? 0 : (ways[j] + ways[j - 1]) % 1000000007;
        cout << ways[m] << '\n';
        closed[r][c]--;
    }
}
