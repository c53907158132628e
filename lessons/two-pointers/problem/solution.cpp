#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> heights(n);
    for (long long& height : heights) cin >> height;

    long long best = 0;
    int left = 0, right = n - 1;
    while (left < right) {
        long long height = min(heights[left], heights[right]);
        best = max(best, height * (right - left + 1));
        // The lower building cannot do better with a nearer partner.
        if (heights[left] < heights[right])
            left++;
        else
            right--;
    }
    cout << best << '\n';
}
