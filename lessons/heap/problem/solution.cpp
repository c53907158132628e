#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> arrival(n), length(n);
    for (long long& time : arrival) cin >> time;
    for (long long& seconds : length) cin >> seconds;

    using Entry = pair<long long, int>;
    priority_queue<Entry, vector<Entry>, greater<>> waiting;
    vector<long long> finish(n);
    long long clock = 0;
    int arrived = 0;
    for (int done = 0; done < n; done++) {
        if (waiting.empty()) clock = max(clock, arrival[arrived]);
        while (arrived < n && arrival[arrived] <= clock) {
            waiting.push({length[arrived], arrived});
            arrived++;
        }
        auto [seconds, job] = waiting.top();
        waiting.pop();
        clock += seconds;
        finish[job] = clock;
    }
    for (int job = 0; job < n; job++)
        cout << finish[job] << (job + 1 < n ? ' ' : '\n');
}
