#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    // Skiers are numbered from 1.
    vector<int> times(n + 1);
    for (int skier = 1; skier <= n; skier++) cin >> times[skier];

    // Looks at every earlier skier.
    for (int skier = 1; skier <= n; skier++) {
        int above = 0;
        for (int other = 1; other < skier; other++)
            if (times[other] <= times[skier] && times[other] >= times[above]) above = other;
        cout << above << ' ';
    }
}
