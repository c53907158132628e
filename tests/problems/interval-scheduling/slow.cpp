#include <bits/stdc++.h>
using namespace std;

struct Talk {
    int start, end;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<Talk> talks(n);
    for (Talk& talk : talks) cin >> talk.start >> talk.end;

    // One greedy pass for each speaker.
    vector<Talk> order = talks;
    sort(order.begin(), order.end(), [](Talk a, Talk b) { return a.end < b.end; });
    for (Talk own : talks) {
        int count = 1, free_from = 0;
        for (auto [start, end] : order)
            if (start >= free_from && (end <= own.start || start >= own.end)) count++, free_from = end;
        cout << count << ' ';
    }
}
