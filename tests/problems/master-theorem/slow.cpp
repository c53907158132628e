#include <bits/stdc++.h>
using namespace std;

long long count_coins(int n, int p, int q) {
    // Follows the recurrence, with one call for each kind of order.
    if (n == 1) return 1;
    return n + p * count_coins((n + 1) / 2, p, q) + q * count_coins(n / 2, p, q);
}

int main() {
    int t;
    cin >> t;
    for (int test = 0; test < t; test++) {
        int n, p, q;
        cin >> n >> p >> q;
        cout << count_coins(n, p, q) << '\n';
    }
}
