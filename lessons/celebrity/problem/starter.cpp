#include <bits/stdc++.h>
using namespace std;
using Team = array<int, 3>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<Team> teams(n);
    for (Team& team : teams) cin >> team[0] >> team[1] >> team[2];

    // Print the number of the champion village, or -1.
}
