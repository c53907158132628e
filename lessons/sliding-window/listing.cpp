#include <bits/stdc++.h>
using namespace std;

int longest_distinct(const vector<int>& values) {
    int n = values.size();
    // last[value] is the latest index at which it was seen.
    map<int, int> last;
    int left = 0;
    int best = 0;
    for (int right = 0; right < n; right++) {
        int value = values[right];
        if (last.count(value) && last[value] >= left)
            left = last[value] + 1;
        last[value] = right;
        // The window, from left to right, has no repeat.
        best = max(best, right - left + 1);
    }
    return best;
}
