#include <bits/stdc++.h>
using namespace std;
using Team = array<int, 3>;

bool beats(const Team& ours, const Team& theirs) {
    int lead = 0;
    for (int x : ours) {
        for (int y : theirs) {
            if (x > y) lead++;
            if (x < y) lead--;
        }
    }
    return lead > 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<Team> teams(n);
    for (Team& team : teams) cin >> team[0] >> team[1] >> team[2];

    // Tries each village, until it fails to beat one.
    for (int a = 0; a < n; a++) {
        int b = 0;
        while (b < n && (a == b || beats(teams[a], teams[b]))) b++;
        if (b == n) {
            cout << a + 1 << '\n';
            return 0;
        }
    }
    cout << -1 << '\n';
}
