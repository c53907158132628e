#include <bits/stdc++.h>
using namespace std;
using ld = long double;

struct Point {
    double x, y;
    Point operator-(Point o) const { return {x - o.x, y - o.y}; }
    auto operator<=>(const Point&) const = default;
};
double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

int main() {
    vector<Point> points{{0, 0}, {2.5, 1}, {1, 0.25}, {4, -3}, {3, 5}, {-1.5, 2}, {1, 1}}, hull;
    sort(begin(points), end(points));
    for (int half = 0; half < 2; half++) {
        size_t floor = hull.size();
        for (Point p : points) {
            while (hull.size() >= floor + 2 && cross(hull.back() - hull.end()[-2], p - hull.back()) <= 0) hull.pop_back();
            hull.push_back(p);
            SHOW(hull); SHOW(p);
        }
        hull.pop_back();
        reverse(points.begin(), points.end());
        SHOW(points);
    }
    ld area = 0;
    float third = 0.125f;
    for (size_t i = 0; i < hull.size(); i++) area += cross(hull[i], hull[(i + 1) % hull.size()]) / 2;
    SHOW(area); SHOW(third);
    cout << fixed << setprecision(6) << area << ' ' << M_PI << '\n';
    printf("%.3Lf\n", sqrtl(area));
}
