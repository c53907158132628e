#include <bits/stdc++.h>
using namespace std;
using Answer = tuple<long long, int, int>;

Answer max_subarray(const vector<int>& values) {
    // The best suffix so far starts at index start.
    int start = 0;
    long long suffix = 0;
    // The best subarray so far is from left to right - 1.
    int left = 0, right = 0;
    long long best = 0;
    for (int i = 0; i < (int)values.size(); i++) {
        suffix += values[i];
        if (suffix < 0) {
            start = i + 1;
            suffix = 0;
        } else if (suffix > best) {
            left = start;
            right = i + 1;
            best = suffix;
        }
    }
    return {best, left, right};
}
