#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> profits(n);
    for (long long& profit : profits) cin >> profit;

    // Print the number of bad periods.
}
