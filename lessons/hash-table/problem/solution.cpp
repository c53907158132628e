#include <bits/stdc++.h>
using namespace std;

// For the first `used` keys, in a table of this size.
long long looks(const vector<long long>& keys, int used, int size) {
    vector<int> homes(size);
    for (int i = 0; i < used; i++) homes[keys[i] % size]++;
    // The first round only finds how many keys come round into slot 0.
    long long moving = 0, total = 0;
    for (int round = 0; round < 2; round++) {
        total = 0;
        for (int count : homes) {
            moving += count;
            total += moving;
            if (moving > 0) moving--;
        }
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, size;
    cin >> n >> size;
    vector<long long> keys(n);
    for (long long& key : keys) cin >> key;

    long long answer = 0;
    while (2 * n > size) {
        answer += looks(keys, size / 2 + 1, size);
        size *= 2;
    }
    cout << answer + looks(keys, n, size) << '\n';
}
