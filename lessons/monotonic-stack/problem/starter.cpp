#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> prices(n);
    for (long long& price : prices) cin >> price;

    // Print the sum of the swings of all periods.
}
