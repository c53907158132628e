#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int day = 0; day < n; day++) {
        int kind;
        long long k;
        cin >> kind >> k;
    }

    // Print the coins paid, and the room in the last warehouse.
}
