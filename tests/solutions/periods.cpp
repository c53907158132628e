#include <bits/stdc++.h>
using namespace std;
using u64 = unsigned long long;
const u64 P = (1ULL << 61) - 1;
mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());
u64 mul(u64 a, u64 b) { return (__uint128_t)a * b % P; }
int main() {
    string s; getline(cin, s);
    const u64 B = uniform_int_distribution<u64>(300, P - 1)(rng);
    u64 pre = 0, suf = 0, pw = 1;
    for (size_t k = 1; k < s.length(); k++) {
        pre = (mul(pre, B) + s[k - 1]) % P;
        suf = (suf + mul(pw, s[s.size() - k])) % P;
        pw = mul(pw, B);
        if (pre == suf) cout << k << "\n";
    }
}
