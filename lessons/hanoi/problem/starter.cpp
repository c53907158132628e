#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    for (int i = 0; i < t; i++) {
        int n;
        long long m;
        cin >> n >> m;
        // Print the peg of each disc, from the largest to the smallest.
    }
}
