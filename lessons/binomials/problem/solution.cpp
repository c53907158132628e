#include <bits/stdc++.h>
using namespace std;

const int P = 1000000007;

long long power(long long base, int exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % P;
        base = base * base % P;
    }
    return result;
}

int main() {
    int t;
    cin >> t;
    vector<array<long long, 3>> streets(t);
    long long top = 0;
    for (auto& [n, k, d] : streets) {
        cin >> n >> k >> d;
        top = max(top, n);
    }

    vector<long long> fact(top + 1, 1), inv_fact(top + 1, 1);
    for (int i = 1; i <= top; i++) fact[i] = fact[i - 1] * i % P;
    inv_fact[top] = power(fact[top], P - 2);
    for (int i = top; i > 0; i--) inv_fact[i - 1] = inv_fact[i] * i % P;

    for (auto [n, k, d] : streets) {
        // Without the holes that must stay empty, any k will do.
        long long m = n - (k - 1) * d;
        if (m < k) cout << "0\n";
        else cout << fact[m] * inv_fact[k] % P * inv_fact[m - k] % P << '\n';
    }
}
