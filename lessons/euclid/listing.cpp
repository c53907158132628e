#include <bits/stdc++.h>
using namespace std;

// Returns g = gcd(a, b), and the smallest x and y for which
// x * a + y * b = g. Each row (r, x, y) keeps that form.
vector<long long> extended_gcd(long long a, long long b) {
    long long r1 = a, x1 = 1, y1 = 0;
    long long r2 = b, x2 = 0, y2 = 1;
    while (r2 > 0) {
        long long q = r1 / r2;

        long long r3 = r1 - q * r2;
        r1 = r2;
        r2 = r3;

        long long x3 = x1 - q * x2;
        x1 = x2;
        x2 = x3;

        long long y3 = y1 - q * y2;
        y1 = y2;
        y2 = y3;
    }
    return {r1, x1, y1};
}
