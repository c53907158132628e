#include <bits/stdc++.h>
using namespace std;

const int LAST = 100000;

struct Talk {
    int start, end;
};

bool ends_first(Talk a, Talk b) {
    return a.end < b.end;
}

// For each time, the most talks that one can hear by then.
vector<int> most_by(vector<Talk> talks) {
    sort(talks.begin(), talks.end(), ends_first);
    vector<int> most(LAST + 1, 0);
    int free_from = 0;
    for (auto [start, end] : talks) {
        if (start >= free_from) {
            most[end] = 1;
            free_from = end;
        }
    }
    for (int time = 1; time <= LAST; time++) most[time] += most[time - 1];
    return most;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<Talk> talks(n);
    for (Talk& talk : talks) cin >> talk.start >> talk.end;

    vector<Talk> mirrored;
    for (auto [start, end] : talks) mirrored.push_back({LAST - end, LAST - start});
    vector<int> before = most_by(talks);
    vector<int> after = most_by(mirrored);
    for (int i = 0; i < n; i++) {
        auto [start, end] = talks[i];
        cout << before[start] + 1 + after[LAST - end] << (i + 1 < n ? ' ' : '\n');
    }
}
