#include <bits/stdc++.h>
using namespace std;
using Interval = pair<int, int>;

bool ends_first(Interval a, Interval b) {
    return a.second < b.second;
}

// Each is (start, end), with start < end. One may
// start at the very moment when another ends.
vector<Interval> schedule(const vector<Interval>& intervals) {
    vector<Interval> order = intervals;
    stable_sort(order.begin(), order.end(), ends_first);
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
