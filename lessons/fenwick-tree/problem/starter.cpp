#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> weights(n + 1);
    for (int i = 1; i <= n; i++) cin >> weights[i];
    for (int turn = 0; turn < q; turn++) {
        int carpet;
        cin >> carpet;
        // Print the weight lifted.
    }
}
