#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long m, a, b, x, n;
        cin >> m >> a >> b >> x >> n;
        // Print the code after n presses.
    }
}
