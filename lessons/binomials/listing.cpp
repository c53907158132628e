#include <bits/stdc++.h>
using namespace std;
using List = vector<long long>;
using Queries = vector<pair<int, int>>;

long long power(long long base, int exponent, int p) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % p;
        base = base * base % p;
    }
    return result;
}

// p is prime, and each query has 0 <= n <= top < p.
List binomials(int top, int p, const Queries& queries) {
    List fact(top + 1, 1), inv_fact(top + 1, 1);
    for (int i = 1; i <= top; i++)
        fact[i] = fact[i - 1] * i % p;
    // One inverse by Fermat's theorem, and the rest from it.
    inv_fact[top] = power(fact[top], p - 2, p);
    for (int i = top; i > 0; i--)
        inv_fact[i - 1] = inv_fact[i] * i % p;

    List answers;
    for (auto [n, k] : queries) {
        long long ways = 0;
        if (0 <= k && k <= n) {
            ways = fact[n] * inv_fact[k] % p;
            ways = ways * inv_fact[n - k] % p;
        }
        answers.push_back(ways);
    }
    return answers;
}
