#include <bits/stdc++.h>
using namespace std;
int x[100005][26], y[100005], z;
int main() { int n; cin >> n;
    while (n--) { string s; cin >> s; int v = 0;
        for (char c : s) { if (!x[v][c - 97]) x[v][c - 97] = ++z;
            v = x[v][c - 97]; }
        y[v]++; }
    cout << z << endl; }
