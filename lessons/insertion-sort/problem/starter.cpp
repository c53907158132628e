#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    // Skiers are numbered from 1.
    vector<int> times(n + 1);
    for (int skier = 1; skier <= n; skier++) cin >> times[skier];

    // Print who is directly above each skier when they finish, or 0.
}
