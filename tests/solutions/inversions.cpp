#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
template <class T> using oset = tree<T, null_type, less_equal<T>, rb_tree_tag, tree_order_statistics_node_update>;
int main() {
    cin.tie(0)->sync_with_stdio(0);
    int n; cin >> n;
    oset<int> s;
    long long ans = 0;
    for (int i = 0, x; i < n; i++) { cin >> x; ans += s.size() - s.order_of_key(x + 1); s.insert(x); }
    cout << ans << '\n';
}
