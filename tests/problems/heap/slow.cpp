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

    // Looks through all the jobs for each one that is printed.
    vector<long long> finish(n);
    long long clock = 0;
    for (int first = 0; first < n;) {
        clock = max(clock, arrival[first]);
        int best = first;
        for (int job = first; job < n && arrival[job] <= clock; job++)
            if (!finish[job] && length[job] < length[best]) best = job;
        finish[best] = clock += length[best];
        while (first < n && finish[first]) first++;
    }
    for (int job = 0; job < n; job++)
        cout << finish[job] << (job + 1 < n ? ' ' : '\n');
}
