#include <bits/stdc++.h>
using namespace std;
using Point = pair<long long, long long>;

long long twice_area(const vector<Point>& part) {
    long long total = 0;
    for (size_t i = 0; i < part.size(); i++) {
        Point a = part[i], b = part[(i + 1) % part.size()];
        total += a.first * b.second - a.second * b.first;
    }
    return abs(total);
}

int main() {
    int n, q;
    cin >> n >> q;
    vector<Point> corners(n);
    for (auto& [x, y] : corners) cin >> x >> y;

    // Measures both parts afresh for each fence.
    while (q--) {
        int a, b;
        cin >> a >> b;
        vector<Point> one(corners.begin() + a - 1, corners.begin() + b);
        vector<Point> other(corners.begin() + b - 1, corners.end());
        other.insert(other.end(), corners.begin(), corners.begin() + a);
        cout << abs(twice_area(one) - twice_area(other)) << '\n';
    }
}
