#include <bits/stdc++.h>
using namespace std;
vector<int> v[100005];
int main() { int n; cin >> n;
    for (int i = 0, x; i < n; i++) { cin >> x; v[x].push_back(i); }
    int best = 0;
    for (int i = 0; i < 3; i++) for (int j : v[i]) best = max(best, j - v[i][0]);
    cout << best << endl; }
