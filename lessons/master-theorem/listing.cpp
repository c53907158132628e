#include <bits/stdc++.h>
using namespace std;

// Returns x * y. The length n is a power of two.
long long karatsuba(long long x, long long y, int n) {
    if (n == 1) {
        return x * y;
    }
    int half = n / 2;
    long long shift = 1;
    for (int i = 0; i < half; i++) {
        shift *= 10;
    }
    long long x1 = x / shift;
    long long x0 = x % shift;
    long long y1 = y / shift;
    long long y0 = y % shift;
    long long high = karatsuba(x1, y1, half);
    long long low = karatsuba(x0, y0, half);
    long long both = karatsuba(x1 + x0, y1 + y0, half);
    long long middle = both - high - low;
    return high * shift * shift + middle * shift + low;
}
