#include <bits/stdc++.h>
using namespace std;
using ld = long double;
using P = complex<long long>;
#define X real()
#define Y imag()
const ld PI = acosl(-1);
int main() {
    int n; cin >> n;
    vector<P> p;
    for (long long x, y; n-- && cin >> x >> y;) p.emplace_back(x, y);
    long long twice = 0; ld round = 0;
    for (size_t i = 0; i <= p.size() - 1; i++) {
        P a = p[i], b = p[(i + 1) % p.size()];
        twice += (conj(a) * b).Y;
        round += sqrtl(powl(a.X - b.X, 2) + powl(a.Y - b.Y, 2));
    }
    cout << abs(twice) << " " << fixed << setprecision(2) << round / PI << endl;
}
