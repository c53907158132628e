#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using namespace std;
struct chash {
    const uint64_t R = chrono::steady_clock::now().time_since_epoch().count();
    size_t operator()(uint64_t x) const { x += R; x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9; return x ^ (x >> 31); }
};
int main() {
    int n; cin >> n;
    __gnu_pbds::gp_hash_table<long long, int, chash> seen;
    unordered_map<long long, int, chash> again;
    long long s = 0, ans = 0;
    seen[0] = again[0] = 1;
    for (int i = 0; i < n; i++) { int x; cin >> x; s = (s + x) % n; ans += seen[s]++; assert(++again[s] == seen[s]); }
    cout << ans << "\n";
}
