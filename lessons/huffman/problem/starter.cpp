#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<long long> bars(n);
    for (long long& weight : bars) cin >> weight;

    // Print the least total fuel.
}
