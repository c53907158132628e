#include <bits/stdc++.h>
using namespace std;
using Point = pair<long long, long long>;

// Twice the area of the triangle of the origin, a and b.
// It is negative if a to b goes clockwise round the origin.
long long cross(Point a, Point b) {
    auto [ax, ay] = a;
    auto [bx, by] = b;
    return ax * by - ay * bx;
}

// Twice the area is a whole number, so nothing is rounded.
long long twice_area(const vector<Point>& points) {
    int n = points.size();
    long long total = 0;
    for (int i = 0; i < n; i++) {
        long long term = cross(points[i], points[(i + 1) % n]);
        total += term;
    }
    // The total is negative if the corners go clockwise.
    long long twice = abs(total);
    return twice;
}
