#include <bits/stdc++.h>
using namespace std;

int k, a, b;
map<long long, long long> known;

long long cost(long long n) {
    if (n <= k) return 0;
    if (known.count(n)) return known[n];
    long long in_two = a + cost(n / 2) + cost((n + 1) / 2);
    long long in_three = b + cost(n / 3) + cost((n + 1) / 3) + cost((n + 2) / 3);
    known[n] = min(in_two, in_three);
    return known[n];
}

int main() {
    int m;
    cin >> m >> k >> a >> b;
    vector<long long> heaps(m);
    for (long long& n : heaps) cin >> n;

    for (long long n : heaps) cout << cost(n) << '\n';
}
