#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    long long m;
    string digits;
    cin >> n >> q >> m >> digits;
    while (q--) {
        int place, digit, first, last;
        cin >> place >> digit >> first >> last;
        // Set the wheel, and print the remainder that this visitor sees.
    }
}
