#include <bits/stdc++.h>
using namespace std;

int main() {
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
    ios_base::sync_with_stdio(0), cin.tie(0), cout.tie(0);
    int n;
    cin >> n;
    vector<array<int, 3>> cows(n);
    for (int i = 0; i < n; i++) cin >> cows[i][0] >> cows[i][1], cows[i][2] = i;
    sort(cows.rbegin(), cows.rend());
    SHOW(cows);
    vector<tuple<int, char, long long>> log;
    for (auto [arrives, takes, id] : cows) {
        log.emplace_back(id, 'a' + id, 1LL * arrives * takes);
        SHOW(log); SHOW(takes);
    }
    for (auto& entry : log) cout << get<1>(entry) << get<2>(entry) << endl;
    if (n > 2) exit(0);
    cout << "never";
}
