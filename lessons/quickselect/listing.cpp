#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;
using Pair = pair<int, int>;

Pair partition(List& values, int low, int high, int pivot) {
    int less = low, i = low, more = high;
    while (i < more) {
        if (values[i] < pivot) {
            swap(values[i], values[less]);
            less++;
            i++;
        } else if (values[i] > pivot) {
            more--;
            swap(values[i], values[more]);
        } else i++;
    }
    return {less, more};
}

// The answer is the k-th smallest of the range [low, high).
int quickselect(List values, int k, long long seed) {
    int low = 0, high = values.size();
    while (true) {
        seed = seed * 48271 % 2147483647;
        int pivot = values[low + seed % (high - low)];
        auto [less, more] = partition(values, low, high, pivot);
        if (k <= less - low) high = less;
        else if (k > more - low) {
            k -= more - low;
            low = more;
        } else return pivot;
    }
}
