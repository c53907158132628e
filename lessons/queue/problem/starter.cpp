#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, capacity;
    cin >> n >> capacity;
    vector<long long> arrivals(n), lengths(n);
    for (long long& arrival : arrivals) cin >> arrival;
    for (long long& length : lengths) cin >> length;

    // Print when each car is finished, or -1.
}
