#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long a, b, c, best = -1;
        cin >> a >> b >> c;
        if (a < b) swap(a, b);
        // Each number of small stamps in turn.
        for (long long small = 0; best < 0 && small < a && small * b <= c; small++)
            if ((c - small * b) % a == 0) best = small + (c - small * b) / a;
        cout << best << '\n';
    }
}
