#include <bits/stdc++.h>
using namespace std;
using u64 = unsigned long long;

u64 multiply(u64 a, u64 b, u64 m) { return (unsigned __int128)a * b % m; }

int main() {
    __int128 factorial = -1;
    for (int i = 1; i <= 30; i++) {
        factorial *= i;
        SHOW(factorial);
    }
    u64 top = ~0ULL, hash = 0;
    long long least = LLONG_MIN, edge = (1LL << 48) + 1;
    unsigned char bytes[3] = {1, 128, 255};
    short small = -32768;
    for (char c : string("wrapping is fine here")) hash = hash * 1000003 + c;
    SHOW(top); SHOW(hash); SHOW(least); SHOW(edge); SHOW(bytes); SHOW(small);
    cout << multiply(top - 5, top - 7, 1000000000000000003) << ' ' << hash << ' ' << (int)(factorial % 1000003) << '\n';
    cout << __builtin_popcount(255) << __builtin_popcountll(top) << __builtin_clz(1) << __builtin_ctzll(1LL << 40)
         << __builtin_parity(7) << __builtin_ffs(8) << __lg(1000) << __gcd(84LL, 36LL) << lcm(4, 6) << '\n';
}
