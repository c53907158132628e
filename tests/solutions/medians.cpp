#include <bits/stdc++.h>
using namespace std;
#ifndef ONLINE_JUDGE
#define debug(x)
#else
#define debug(...) 42
#endif
signed main() {
    int n; cin >> n;
    multiset<int> lo, hi;
    long long total = 0;
    for (int i = 0; i < n; i++) {
        int x; cin >> x;
        lo.insert(x);
        hi.insert(*lo.rbegin()); lo.erase(prev(lo.end()));
        if (hi.size() > lo.size()) lo.insert(hi.extract(hi.begin()));
        debug(x);
        total += *--lo.end();
    }
    cout << total << "\n";
}
