#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n;
        int a, b;
        cin >> n >> a >> b;
        // Print the smallest budget for this rope.
    }
}
