#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> feuds(m);
    for (auto& [a, b] : feuds) cin >> a >> b;

    // Print the number of seatings.
}
