#include <bits/stdc++.h>
using namespace std;
using Point = pair<long long, long long>;
using Points = vector<Point>;
// Positive if a, b, c turn left; 0 if they are in line.
long long turn(Point a, Point b, Point c) {
    return (b.first - a.first) * (c.second - a.second)
         - (b.second - a.second) * (c.first - a.first);
}
Points half_hull(const Points& order) {
    Points chain;
    for (Point point : order) {
        while (chain.size() >= 2) {
            Point before = chain[chain.size() - 2];
            if (turn(before, chain.back(), point) > 0)
                break;
            chain.pop_back();
        }
        chain.push_back(point);
    }
    // The other half starts at the last point.
    return Points(chain.begin(), chain.end() - 1);
}
Points convex_hull(const Points& points) {
    Points order = points;
    sort(order.begin(), order.end());
    auto copies = unique(order.begin(), order.end());
    order.erase(copies, order.end());
    if (order.size() < 2) return order;
    Points lower = half_hull(order);
    reverse(order.begin(), order.end());
    Points upper = half_hull(order);
    lower.insert(lower.end(), upper.begin(), upper.end());
    return lower;
}
