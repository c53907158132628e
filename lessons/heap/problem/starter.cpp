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

    // Print when each job is finished.
}
