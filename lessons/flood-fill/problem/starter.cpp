#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> farm(n);
    for (string& line : farm) cin >> line;

    // Print the largest number of cells that can be watered.
}
