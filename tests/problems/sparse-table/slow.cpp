#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> heights(n);
    for (int& height : heights) cin >> height;

    // Grows each square from nothing.
    for (int i = 0; i < n; i++) {
        int side = 0, lowest = INT_MAX;
        while (i + side < n) {
            lowest = min(lowest, heights[i + side]);
            if (lowest <= side) break;
            side++;
        }
        cout << side << '\n';
    }
}
