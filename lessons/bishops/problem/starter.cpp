#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> levels(n), books(m);
    for (int& level : levels) cin >> level;
    for (int& difficulty : books) cin >> difficulty;

    // Print the number of ways, modulo 1000000007.
}
