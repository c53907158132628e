#include <bits/stdc++.h>
using namespace std;
int o[100005], s;
int main() { int n; cin >> n;
    while (n--) { cin >> o[++s];
        for (int i = s; i > 1 && o[i] < o[i / 2]; i /= 2)
            swap(o[i], o[i / 2]); }
    cout << o[1] << endl; }
