#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;
using Pair = pair<int, int>;
long long seed;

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

void quicksort(List& values, int low, int high) {
    if (high - low <= 1) return;
    seed = seed * 48271 % 2147483647;
    int pivot = values[low + seed % (high - low)];
    auto [less, more] = partition(values, low, high, pivot);
    quicksort(values, low, less);
    quicksort(values, more, high);
}

List sort_values(List values, int first_seed) {
    seed = first_seed;
    quicksort(values, 0, values.size());
    return values;
}
