#include <bits/stdc++.h>
using namespace std;
using Point = pair<long long, long long>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<Point> corners(n);
    for (auto& [x, y] : corners) cin >> x >> y;
    vector<pair<int, int>> fences(q);
    for (auto& [first, last] : fences) cin >> first >> last;

    // For each fence, print twice the difference of the areas.
}
