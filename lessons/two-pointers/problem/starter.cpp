#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> heights(n);
    for (long long& height : heights) cin >> height;

    // Print the largest area.
}
