#include <bits/stdc++.h>
using namespace std;
using Point = pair<long long, long long>;

long long cross(Point a, Point b) {
    return a.first * b.second - a.second * b.first;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<Point> corners(n);
    for (auto& [x, y] : corners) cin >> x >> y;
    vector<pair<int, int>> fences(q);
    for (auto& [first, last] : fences) cin >> first >> last;

    // total[i]: the terms of the sides before corner i, from 0.
    vector<long long> total(n + 1, 0);
    for (int i = 0; i < n; i++) total[i + 1] = total[i] + cross(corners[i], corners[(i + 1) % n]);
    long long whole = abs(total[n]);

    for (auto [first, last] : fences) {
        int a = first - 1, b = last - 1;
        long long part = abs(total[b] - total[a] + cross(corners[b], corners[a]));
        cout << abs(whole - part - part) << '\n';
    }
}
