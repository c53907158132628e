#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> heights(n);
    for (int& height : heights) cin >> height;

    // Each shelter looks at all the others.
    vector<int> up(n, 1), down(n, 1);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (heights[j] < heights[i]) up[i] = max(up[i], up[j] + 1);
    int best = 0;
    for (int i = n - 1; i >= 0; i--) {
        for (int j = i + 1; j < n; j++)
            if (heights[j] < heights[i]) down[i] = max(down[i], down[j] + 1);
        best = max(best, up[i] + down[i] - 1);
    }
    cout << best << '\n';
}
