#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long m, a, b, x, n;
        cin >> m >> a >> b >> x >> n;
        // What is left to do is always n presses of x -> a * x + b.
        while (n > 0) {
            if (n % 2 == 1) x = (a * x + b) % m;
            b = (a * b + b) % m;
            a = a * a % m;
            n /= 2;
        }
        cout << x << '\n';
    }
}
