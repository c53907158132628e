#include <bits/stdc++.h>
using namespace std;
using Crossings = vector<pair<int, int>>;
using Table = vector<vector<long long>>;

const long long MOD = 1000000007;

Table count_routes(int n, int m, const Crossings& dug) {
    vector<vector<bool>> closed(n + 1, vector<bool>(m + 1));
    for (auto [r, c] : dug) closed[r][c] = true;
    // Row 0 and column 0 are off the map, and stay 0.
    Table ways(n + 1, vector<long long>(m + 1));
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) {
            if (closed[r][c]) continue;
            if (r == 1 && c == 1)
                ways[r][c] = 1;
            else
                ways[r][c] = (ways[r - 1][c] + ways[r][c - 1]) % MOD;
        }
    return ways;
}

int main() {
    int n, m, k, q;
    cin >> n >> m >> k >> q;
    Crossings dug(k), fairs(q);
    for (auto& [r, c] : dug) cin >> r >> c;
    for (auto& [r, c] : fairs) cin >> r >> c;

    // Turned half way round, the map has the goal at (1, 1).
    Crossings turned;
    for (auto [r, c] : dug) turned.push_back({n + 1 - r, m + 1 - c});
    Table before = count_routes(n, m, dug);
    Table after = count_routes(n, m, turned);
    for (auto [r, c] : fairs) {
        long long spoilt = before[r][c] * after[n + 1 - r][m + 1 - c] % MOD;
        cout << (before[n][m] - spoilt + MOD) % MOD << '\n';
    }
}
