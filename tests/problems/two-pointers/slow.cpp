#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> heights(n);
    for (long long& height : heights) cin >> height;

    // Tries every pair.
    long long best = 0;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++) best = max(best, min(heights[i], heights[j]) * (j - i + 1));
    cout << best << '\n';
}
