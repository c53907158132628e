#include <bits/stdc++.h>
using namespace std;
long twice(long x) { return 2 * x; }
template <size_t N> size_t ones(const bitset<N>& b) { return b.count(); }
struct Grid { vector<int> v; size_t size() const { return v.size(); } int count(int x) { return x; } };
int main() {
    vector<int> none, many(100000);
    string s = "abc";
    long a = 1L << 40; unsigned long b = ~0UL;
    cout << twice(a) << ' ' << b << ' ' << sizeof(long) << ' ' << sizeof(size_t) << ' ' << numeric_limits<long>::max() << '\n';
    cout << none.size() - 1 << ' ' << many.size() * many.size() << ' ' << s.find('z') << ' ' << (s.find('z') == string::npos) << (s.find('z') == -1) << '\n';
    cout << (many.end() - many.begin()) * (many.end() - many.begin()) << ' ' << count(many.begin(), many.end(), 0) * 100000 << '\n';
    cout << stol("5000000000") << ' ' << atol("5000000001") << ' ' << labs(-a) << ' ' << lround(1e12) << ' ' << __builtin_popcountl(b) << ' ' << __builtin_clzl(1) << '\n';
    cout << ones(bitset<40>(a - 1)) << ' ' << bitset<40>(a - 1).to_ulong() << ' ' << Grid{many}.size() << ' ' << max(s.size(), (size_t)2) << ' ' << min(s.length(), 2UL) << '\n';
    printf("%ld %lu %zu %d %lld %5.2f %Lf %s %c\n", a, b, s.size(), s.size(), s.size(), 1.5, 2.5L, s.c_str(), 'x');
    mt19937 rng(1); cout << rng() * rng.max() / 7 << ' ' << minstd_rand(5)() * 100000 << '\n';
    srandom(3); cout << random() * 1000 << ' ' << rand() << ' ' << RAND_MAX << ' ' << CLOCKS_PER_SEC << '\n';
    cout << s.substr(1, s.find('z')) << s.substr(0, string::npos) << ' ' << strlen("ab") - 3 << ' ' << accumulate(many.begin(), many.end(), 1L << 35) << '\n';
    cout << setprecision(18) << expl(1) << ' ' << logl(10) << ' ' << (long long)powl(10, 18) << ' ' << (long long)sqrtl(999999999999999999LL) << ' ' << atan2l(1, 3) << ' ' << cbrtl(27) << '\n';
    volatile long double zero = 0;
    cout << powl(zero, 2) << powl(zero - 1, 3) << logl(zero) << expl(zero - 1e5) << tanhl(zero + 99) << '\n';
    cout << hex << -1 << ' ' << 255LL << dec << ' ' << setw(5) << setfill('0') << 42 << ' ' << showpos << 3 << noshowpos << ' ' << (int)(char)200 << '\n';
}
