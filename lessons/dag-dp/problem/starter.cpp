#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> channels(m);
    for (auto& [a, b, minutes] : channels) cin >> a >> b >> minutes;

    // Print the length of the longest trips, and their number modulo 1000000007.
}
