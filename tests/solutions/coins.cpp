#include <bits/stdc++.h>
using namespace std;
#define int long long
#define FOR(i, a, b) for (int i = (a); i < (b); i++)
const int MOD = 1e9 + 7;
int dp[1000005];
int32_t main() {
    ios_base::sync_with_stdio(false); cin.tie(NULL);
    int n, x; cin >> n >> x;
    vector<int> c(n);
    for (auto &v : c) cin >> v;
    dp[0] = 1;
    FOR(i, 0, n) FOR(j, c[i], x + 1) (dp[j] += dp[j - c[i]]) %= MOD;
    cout << dp[x] << endl;
}
