#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#include "bits/stdc++.h"
#define all(x) (x).begin(), (x).end()
#define sz(x) (int)(x).size()
using namespace std;
inline int rd() { int x = 0, c; while (!isdigit(c = getchar_unlocked())); for (; isdigit(c); c = getchar_unlocked()) x = x * 10 + c - 48; return x; }
int main() {
    vector<int> t;
    for (int n = rd(); n--;) { int x = rd(); auto it = lower_bound(all(t), x); if (it - t.begin() == sz(t)) t.push_back(x); else *it = x; }
    printf("%zu\n", t.size());
}
