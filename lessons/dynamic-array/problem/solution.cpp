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
        if (kind == 1) {
            crates += k;
            while (crates > room) {
                coins += room;
                room *= 2;
            }
        } else {
            crates = max(0LL, crates - k);
            while (room >= 4 && crates <= room / 4) {
                coins += room / 4;
                room /= 2;
            }
        }
    }
    cout << coins << ' ' << room << '\n';
}
