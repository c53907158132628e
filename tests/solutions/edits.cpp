#include <bits/stdc++.h>
using namespace std;
int main() {
    freopen("edits.in", "r", stdin);
    string a, b; cin >> a >> b;
    int n = a.size(), m = b.size();
    int dp[2][m + 1];
    memset(dp, 0x3f, sizeof dp);
    iota(dp[0], dp[0] + m + 1, 0);
    for (int i = 1; i <= n; i++) {
        dp[i & 1][0] = i;
        for (int j = 1; j <= m; j++)
            dp[i & 1][j] = min({dp[~i & 1][j] + 1, dp[i & 1][j - 1] + 1, dp[~i & 1][j - 1] + (a[i - 1] != b[j - 1])});
    }
    cout << dp[n & 1][m] << "\n";
}
