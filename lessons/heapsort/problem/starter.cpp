#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> costs(n);
    for (int post = 1; post < n; post++) cin >> costs[post];

    // Print the largest total cost.
}
