#include <bits/stdc++.h>
using namespace std;
using Interval = pair<int, int>;

// Each is (start, end), with start < end. One may
// start at the very moment when another ends.
vector<Interval> schedule(const vector<Interval>& intervals) {
    vector<Interval> order = intervals;
    ranges::stable_sort(order, {}, &Interval::second);
    vector<Interval> chosen;
    int free_from = INT_MIN;
    for (auto [start, end] : order) {
        if (start >= free_from) {
            chosen.push_back({start, end});
            free_from = end;
        }
    }
    return chosen;
}
