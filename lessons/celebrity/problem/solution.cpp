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

    // A win rules out the other team; anything else, the candidate.
    int candidate = 0;
    for (int other = 1; other < n; other++)
        if (!beats(teams[candidate], teams[other])) candidate = other;

    int wins = 0;
    for (int other = 0; other < n; other++)
        if (other != candidate && beats(teams[candidate], teams[other])) wins++;
    cout << (wins == n - 1 ? candidate + 1 : -1) << '\n';
}
