#include <bits/stdc++.h>
using namespace std;
using Point = pair<long long, long long>;
using Points = vector<Point>;

long long turn(Point a, Point b, Point c) {
    return (b.first - a.first) * (c.second - a.second) - (b.second - a.second) * (c.first - a.first);
}

Points lower_hull(Points points) {
    sort(points.begin(), points.end());
    Points chain;
    for (Point point : points) {
        while (chain.size() >= 2 && turn(chain[chain.size() - 2], chain.back(), point) <= 0)
            chain.pop_back();
        chain.push_back(point);
    }
    return chain;
}

bool is_over(const Points& chain, Point point) {
    size_t at = lower_bound(chain.begin(), chain.end(), point) - chain.begin();
    if (at == chain.size()) return false;
    if (at == 0) return point == chain[0];
    return turn(chain[at - 1], chain[at], point) >= 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    Points vats(n), orders(q);
    for (auto& [x, y] : vats) cin >> x >> y;
    for (auto& [x, y] : orders) cin >> x >> y;

    // Negating both coordinates turns the upper hull into a lower one.
    Points negated;
    for (auto [x, y] : vats) negated.push_back({-x, -y});
    Points lower = lower_hull(vats), upper = lower_hull(negated);
    for (auto [x, y] : orders) {
        bool is_inside = is_over(lower, {x, y}) && is_over(upper, {-x, -y});
        cout << (is_inside ? "YES" : "NO") << '\n';
    }
}
