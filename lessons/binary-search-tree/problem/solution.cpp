#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> books(n);
    for (int& key : books) cin >> key;

    // Two keys on level 0 stand in for missing neighbours.
    map<int, int> level = {{0, 0}, {INT_MAX, 0}};
    for (int i = 0; i < n; i++) {
        int key = books[i];
        auto after = level.lower_bound(key);
        auto before = prev(after);
        if (after->first != key)
            level[key] = 1 + max(before->second, after->second);
        cout << level[key] << (i + 1 < n ? ' ' : '\n');
    }
}
