#include <bits/stdc++.h>
using namespace std;

const int P = 1000000007;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n, k, d;
        cin >> n >> k >> d;
        long long m = n - (k - 1) * d, above = m >= k, below = 1;
        // Each street multiplies out its own factors.
        for (int i = 0; i < k && m >= k; i++) {
            above = above * (m - i) % P;
            below = below * (i + 1) % P;
        }
        for (int exponent = P - 2; exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) above = above * below % P;
            below = below * below % P;
        }
        cout << above << '\n';
    }
}
