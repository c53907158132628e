#include <bits/stdc++.h>
using namespace std;

// For each index, the longest increasing subsequence that ends there.
vector<int> lengths(const vector<int>& values) {
    vector<int> tails, length;
    for (int value : values) {
        int k = lower_bound(tails.begin(), tails.end(), value) - tails.begin();
        length.push_back(k + 1);
        if (k == (int)tails.size())
            tails.push_back(value);
        else
            tails[k] = value;
    }
    return length;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> heights(n);
    for (int& height : heights) cin >> height;

    vector<int> up = lengths(heights);
    reverse(heights.begin(), heights.end());
    vector<int> down = lengths(heights);
    reverse(down.begin(), down.end());
    int best = 0;
    for (int i = 0; i < n; i++)
        best = max(best, up[i] + down[i] - 1);
    cout << best << '\n';
}
