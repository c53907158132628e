#include <bits/stdc++.h>
using namespace std;

// values is sorted. Returns how many items are smaller
// than target, and whether target is the next one.
pair<int, bool> find_first(const vector<int>& values,
                           int target) {
    int low = 0, high = values.size();
    while (low < high) {
        // The window is low, low + 1, ..., high - 1.
        int middle = low + (high - low) / 2;
        if (values[middle] < target)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < (int)values.size() &&
                 values[low] == target;
    return pair{low, found};
}
