#include <bits/stdc++.h>
using namespace std;
bitset<200> sums;

int main() {
    int n = 90;
    vector<bool> is_prime(n + 1, true);
    is_prime[0] = is_prime[1] = false;
    for (int p = 2; p * p <= n; p++) {
        if (is_prime[p]) for (int multiple = p * p; multiple <= n; multiple += p) is_prime[multiple] = false;
        SHOW(is_prime);
    }
    sums[0] = 1;
    for (int p = 11; p < 40; p++) {
        if (is_prime[p]) sums |= sums << p;
        SHOW(sums);
    }
    sums.flip(3), is_prime.flip(), is_prime.push_back(true);
    SHOW(sums); SHOW(is_prime);
    cout << sums.count() << ' ' << count(is_prime.begin(), is_prime.end(), false) << '\n';
}
