#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    long long crates = 0, room = 1, coins = 0;
    for (int day = 0; day < n; day++) {
        int kind;
        long long k;
        cin >> kind >> k;
        // Follows every crate.
        for (; k > 0 && kind == 1; k--) {
            if (crates == room) {
                coins += crates;
                room *= 2;
            }
            crates++;
        }
        for (; k > 0 && crates > 0; k--) {
            crates--;
            if (4 * crates == room) {
                coins += crates;
                room /= 2;
            }
        }
    }
    cout << coins << ' ' << room << '\n';
}
