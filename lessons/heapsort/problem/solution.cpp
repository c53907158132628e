#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> costs(n);
    for (int post = 1; post < n; post++) cin >> costs[post];

    // The cost of the dearest path from each post down to a leaf.
    vector<long long> dearest(n);
    long long total = 0;
    for (int post = n / 2 - 1; post >= 0; post--) {
        for (int child : {2 * post + 1, 2 * post + 2})
            if (child < n) dearest[post] = max(dearest[post], costs[child] + dearest[child]);
        total += dearest[post];
    }
    cout << total << '\n';
}
