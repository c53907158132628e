#include <bits/stdc++.h>
using namespace std;
int p[1005], q[1005], w[1005];
int main() { int n; cin >> n >> w[1];
    for (int i = 2; i <= n; i++) { cin >> w[i]; int v = 1;
        for (;;) { int& s = w[i] < w[v] ? p[v] : q[v];
            if (!s) { s = i; break; }
            v = s; } }
    cout << p[1] << endl; }
