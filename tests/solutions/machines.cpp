#include <bits/stdc++.h>
using namespace std;
#define ll long long
main() {
    int n; cin >> n;
    vector<ll> k(n);
    copy_n(istream_iterator<ll>(cin), n, k.begin());
    ll lo = 0, hi = 1e18;
    while (hi - lo > 1) {
        ll m = midpoint(lo, hi);
        __int128 made = accumulate(k.begin(), k.end(), (__int128)0, [&](__int128 s, ll x) { return s + m / x; });
        (made >= (ll)1e9 ? hi : lo) = m;
    }
    cout << hi << endl;
}
