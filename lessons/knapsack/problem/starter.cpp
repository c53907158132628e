#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, minutes;
    cin >> n >> minutes;
    vector<int> a(n), p(n), b(n), q(n);
    for (int i = 0; i < n; i++)
        cin >> a[i] >> p[i] >> b[i] >> q[i];

    // Print the most points that Sara can earn.
}
