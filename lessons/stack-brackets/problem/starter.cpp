#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    string text(n, ' ');
    for (char& bracket : text) cin >> bracket;

    // Print the number of balanced pieces.
}
