#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;

vector<bool> find_wins(const List& moves, int most) {
    vector<bool> wins(most + 1);  // for the player to move
    for (int x = 0; x <= most; x++)
        for (int take : moves)
            if (take <= x && !wins[x - take])
                wins[x] = true;
    return wins;
}

List find_grundy(const List& moves, int most) {
    List grundy(most + 1, 0);
    for (int x = 0; x <= most; x++) {
        vector<bool> seen(moves.size() + 1, false);
        for (int take : moves)
            if (take <= x) seen[grundy[x - take]] = true;
        while (seen[grundy[x]])  // find the least not seen
            grundy[x]++;
    }
    return grundy;
}

pair<vector<bool>, bool> solve(List moves, List piles) {
    int most = *max_element(piles.begin(), piles.end());
    vector<bool> wins = find_wins(moves, most);
    List grundy = find_grundy(moves, most);
    int total = 0;
    for (int pile : piles)
        total ^= grundy[pile];
    bool first_wins = total != 0;
    return {wins, first_wins};
}
