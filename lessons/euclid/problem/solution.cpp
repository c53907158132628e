#include <bits/stdc++.h>
using namespace std;

long long fewest_stamps(long long a, long long b, long long c) {
    // Each r is y * b plus a multiple of a, and a >= b.
    long long r1 = a, y1 = 0;
    long long r2 = b, y2 = 1;
    while (r2 > 0) {
        long long q = r1 / r2;
        r1 -= q * r2;
        y1 -= q * y2;
        swap(r1, r2);
        swap(y1, y2);
    }
    if (c % r1 != 0) return -1;
    long long trade = a / r1;
    long long y = (y1 % trade + trade) % trade;
    long long small = y * (c / r1 % trade) % trade;
    if (small * b > c) return -1;
    return small + (c - small * b) / a;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long a, b, c;
        cin >> a >> b >> c;
        cout << fewest_stamps(max(a, b), min(a, b), c) << '\n';
    }
}
