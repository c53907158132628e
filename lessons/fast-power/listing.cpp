#include <bits/stdc++.h>
using namespace std;

// Returns base to the power exponent, modulo modulus.
long long fast_power(long long base, long long exponent,
                     long long modulus) {
    // In C++, % of a negative number may be negative.
    base = (base % modulus + modulus) % modulus;
    long long result = 1 % modulus;
    while (exponent > 0) {
        if (exponent % 2 == 1) {
            result = result * base % modulus;
        }
        base = base * base % modulus;
        exponent /= 2;
    }
    return result;
}
