#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    string passage;
    cin >> n >> k >> passage;
    vector<int> lengths(k);
    for (int& length : lengths) cin >> length;

    // Print the number of first moves that win.
}
