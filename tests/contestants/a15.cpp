#include <bits/stdc++.h>
using namespace std;
int t[400005];
int main() { int n; cin >> n;
    for (int i = 0; i < n; i++) cin >> t[n + i];
    for (int i = n - 1; i; i--)
        t[i] = t[i * 2] + t[i * 2 + 1];
    int s = 0;
    for (int l = n + 1, r = n + 6; l < r; l /= 2, r /= 2) { if (l & 1) s += t[l++]; if (r & 1) s += t[--r]; }
    cout << s << endl; }
