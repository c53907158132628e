#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> taken(n), calls(q);
    for (int& space : taken) cin >> space;
    for (int& k : calls) cin >> k;

    for (int k : calls) {
        // Count the cars with fewer than k free spaces before them.
        int low = 0, high = n;
        while (low < high) {
            int middle = low + (high - low) / 2;
            int free_before = taken[middle] - 1 - middle;
            if (free_before < k)
                low = middle + 1;
            else
                high = middle;
        }
        cout << k + low << '\n';
    }
}
