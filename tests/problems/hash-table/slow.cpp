#include <bits/stdc++.h>
using namespace std;

// Makes every look, one by one.
long long looks(const vector<long long>& keys, int used, int size) {
    vector<long long> table(size, -1);
    long long total = used;
    for (int i = 0; i < used; i++) {
        int slot = keys[i] % size;
        for (; table[slot] >= 0; slot = (slot + 1) % size) total++;
        table[slot] = keys[i];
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
