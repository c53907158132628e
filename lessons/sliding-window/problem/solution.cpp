#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<int> kinds(n);
    for (int& kind : kinds) cin >> kind;

    vector<vector<int>> places(n + 1);
    int left = 0;
    long long tours = 0;
    for (int right = 0; right < n; right++) {
        vector<int>& seen = places[kinds[right]];
        seen.push_back(right);
        int count = seen.size();
        if (count > k) left = max(left, seen[count - k - 1] + 1);
        tours += right - left + 1;
    }
    cout << tours << '\n';
}
