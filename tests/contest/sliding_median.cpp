#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    int a[n];
    for (int& x : a) cin >> x;
    multiset<int, greater<int>> low;
    multiset<int> high;
    for (int i = 0; i < n; i++) {
        high.insert(a[i]);
        low.insert(high.extract(high.begin()));
        if (i >= k) {
            auto it = low.find(a[i - k]);
            if (it != low.end()) low.erase(it);
            else high.erase(high.find(a[i - k]));
        }
        while (low.size() > high.size() + 1) high.insert(*low.begin()), low.erase(low.begin());
        SHOW(low); SHOW(high);
        if (i >= k - 1) cout << *low.begin() << " \n"[i == n - 1];
    }
}
