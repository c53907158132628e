#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> books(n);
    for (int& key : books) cin >> key;

    // Print the level of each book's node.
}
