#include <bits/stdc++.h>
using namespace std;

tuple<int, int, int> max_subarray(const vector<int>& values) {
    // The best suffix so far starts at index start.
    int suffix = 0, start = 0;
    // The best subarray so far is from left to right - 1.
    int best = 0, left = 0, right = 0;
    for (int i = 0; i < ssize(values); i++) {
        suffix += values[i];
        if (suffix < 0)
            suffix = 0, start = i + 1;
        else if (suffix > best)
            best = suffix, left = start, right = i + 1;
    }
    return {best, left, right};
}
