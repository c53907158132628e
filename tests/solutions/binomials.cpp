#include <bits/stdc++.h>
using namespace std;
template <unsigned M> struct Mint {
    unsigned long v;
    Mint(long x = 0) : v(x % M) {}
    friend Mint operator*(Mint a, Mint b) { return a.v * b.v % M; }
    Mint pow(long e) const { return e ? (*this * *this).pow(e / 2) * (e % 2 ? *this : 1) : 1; }
    friend ostream& operator<<(ostream& o, Mint a) { return o << a.v; }
};
using Z = Mint<1'000'000'007>;
constexpr int N = 1e6;
Z f[N + 1], g[N + 1];
int main() {
    f[0] = 1;
    for (int i = 1; i <= N; i++) f[i] = f[i - 1] * i;
    g[N] = f[N].pow(1e9 + 5);
    for (int i = N; i; i--) g[i - 1] = g[i] * i;
    int t; cin >> t;
    for (int a, b; t-- && cin >> a >> b;) cout << f[a] * g[b] * g[a - b] << "\n";
}
