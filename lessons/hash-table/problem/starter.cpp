#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, size;
    cin >> n >> size;
    vector<long long> keys(n);
    for (long long& key : keys) cin >> key;

    // Print the total number of looks.
}
