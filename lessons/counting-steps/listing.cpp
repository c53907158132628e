#include <bits/stdc++.h>
using namespace std;

vector<long long> count_steps(int n) {
    // Visit every item.
    long long visits = 0;
    for (int item = 0; item < n; item++) {
        visits += 1;
    }

    // Pair each item with every item before it.
    long long pairs = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {
            pairs += 1;
        }
    }

    // Keep half of the items, until one is left.
    long long halvings = 0;
    int size = n;
    while (size > 1) {
        halvings += 1;
        size /= 2;
    }

    return {visits, pairs, halvings};
}
