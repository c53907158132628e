#include <bits/stdc++.h>
using namespace std;
using Pairs = vector<pair<int, int>>;

pair<int, int> most_at_once(const Pairs& intervals) {
    // An interval includes its start, but not its end.
    Pairs events;
    for (auto [start, end] : intervals) {
        events.push_back({start, 1});
        events.push_back({end, -1});
    }
    sort(events.begin(), events.end());

    int count = 0;
    int best = 0;
    int best_time = 0;
    for (auto [time, change] : events) {
        count += change;
        if (count > best) {
            best = count;
            best_time = time;
        }
    }
    return {best, best_time};
}
