#include <bits/stdc++.h>
using namespace std;

vector<int> primes_up_to(int n) {
    vector<bool> crossed(n + 1, false);
    for (int p = 2; p * p <= n; p++) {
        if (!crossed[p]) {
            // A smaller multiple of p has a smaller factor.
            for (int multiple = p * p; multiple <= n;
                 multiple += p)
                crossed[multiple] = true;
        }
    }

    vector<int> primes;
    for (int number = 2; number <= n; number++) {
        if (!crossed[number])
            primes.push_back(number);
    }
    return primes;
}
