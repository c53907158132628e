#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    for (int test = 0; test < t; test++) {
        int n, p, q;
        cin >> n >> p >> q;
        // Print the number of coins.
    }
}
