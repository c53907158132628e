#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<pair<int, int>> people(n);
    for (auto& [least, most] : people) cin >> least >> most;

    // Print the most money that the theatre can take.
}
