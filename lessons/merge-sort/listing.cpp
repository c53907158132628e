#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;

long long merge(List& values, int low, int middle, int high) {
    List merged;
    int i = low, j = middle;
    long long crossings = 0;
    while (i < middle || j < high) {
        if (j == high || (i < middle && values[i] <= values[j]))
            merged.push_back(values[i++]);
        else {
            merged.push_back(values[j++]);
            crossings += middle - i;
        }
    }
    copy(merged.begin(), merged.end(), values.begin() + low);
    return crossings;
}

// Sorts the range [low, high); returns its inversions.
long long merge_sort(List& values, int low, int high) {
    if (high - low <= 1) return 0;
    int middle = (low + high) / 2;
    long long count = merge_sort(values, low, middle);
    count += merge_sort(values, middle, high);
    count += merge(values, low, middle, high);
    return count;
}

pair<List, long long> sort_and_count(List values) {
    long long inversions = merge_sort(values, 0, values.size());
    return {values, inversions};
}
