#include <bits/stdc++.h>
using namespace std;
using Point = pair<long long, long long>;

long long cross(Point a, Point b) {
    return a.first * b.second - a.second * b.first;
}

// An order is out of reach if all the vats lie within less than a half turn, as seen from it.
bool can_mix(const vector<Point>& vats, Point order) {
    vector<Point> ways;
    for (auto [x, y] : vats) ways.push_back({x - order.first, y - order.second});
    Point first = ways[0];
    for (Point way : ways)
        if (cross(first, way) < 0) first = way;
    for (Point way : ways) {
        long long along = first.first * way.first + first.second * way.second;
        if (cross(first, way) < 0 || (cross(first, way) == 0 && along <= 0)) return true;
    }
    return false;
}

int main() {
    int n, q;
    cin >> n >> q;
    vector<Point> vats(n), orders(q);
    for (auto& [x, y] : vats) cin >> x >> y;
    for (auto& [x, y] : orders) cin >> x >> y;
    for (Point order : orders) cout << (can_mix(vats, order) ? "YES" : "NO") << '\n';
}
