#include <bits/stdc++.h>
using namespace std;
// The pegs are 0, 1 and 2. Each lists its discs from
// the bottom up, and disc 1 is the smallest.
using Pegs = vector<vector<int>>;

void move_disc(Pegs& pegs, int source, int target) {
    int disc = pegs[source].back();
    pegs[source].pop_back();
    pegs[target].push_back(disc);
}

// Carries discs 1 to size; returns the number of moves.
long long move_tower(Pegs& pegs, int size,
                     int source, int target, int spare) {
    if (size == 0) return 0;
    long long before =
        move_tower(pegs, size - 1, source, spare, target);
    move_disc(pegs, source, target);
    long long after =
        move_tower(pegs, size - 1, spare, target, source);
    return before + 1 + after;
}

long long hanoi(int n, int source, int target) {
    Pegs pegs(3);
    for (int disc = n; disc > 0; disc--)
        pegs[source].push_back(disc);
    int spare = 3 - source - target;
    long long moves =
        move_tower(pegs, n, source, target, spare);
    return moves;
}
