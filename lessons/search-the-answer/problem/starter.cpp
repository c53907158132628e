#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<long long> stages(n);
    for (long long& length : stages) cin >> length;

    // Print the least possible effort of the hardest day.
}
