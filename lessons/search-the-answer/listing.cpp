#include <bits/stdc++.h>
using namespace std;
using List = vector<long long>;

// Can k parts, each with a sum up to limit, hold it all?
bool fits(const List& values, int k, long long limit) {
    int n = values.size();
    int parts = 1;
    long long load = 0;
    for (int i = 0; i < n; i++) {
        if (values[i] > limit)
            return false;
        if (load + values[i] > limit) {
            parts++;
            load = 0;
        }
        load += values[i];
    }
    return parts <= k;
}

long long least_limit(const List& values, int k) {
    // The limit low never fits, and high always does.
    long long low = -1;
    long long high = reduce(values.begin(), values.end());
    while (high - low > 1) {
        long long middle = (low + high) / 2;
        if (fits(values, k, middle))
            high = middle;
        else
            low = middle;
    }
    return high;
}
