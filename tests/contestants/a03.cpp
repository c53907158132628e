#include <bits/stdc++.h>
using namespace std;
int c[200005], n;
void u(int i) { for (; i <= n; i += i & -i)
    c[i]++; }
int q(int i) { int s = 0; for (; i; i -= i & -i)
    s += c[i];
  return s; }
int main() { cin >> n; long long t = 0;
    for (int i = 0, x; i < n; i++) { cin >> x; t += i - q(x); u(x); }
    cout << t << endl; }
