#include <bits/stdc++.h>
using namespace std;

vector<int> lengths;

// Plays every game out, and counts up to `enough` winning moves.
int winning_moves(string& stones, int enough) {
    int found = 0;
    for (int length : lengths)
        for (int at = 0, free = 0; at < (int)stones.size() && found < enough; at++) {
            free = stones[at] == '.' ? free + 1 : 0;
            if (free < length) continue;
            fill_n(stones.begin() + at + 1 - length, length, '#');
            found += winning_moves(stones, 1) == 0;
            fill_n(stones.begin() + at + 1 - length, length, '.');
        }
    return found;
}

int main() {
    int n, k;
    string passage;
    cin >> n >> k >> passage;
    lengths.resize(k);
    for (int& length : lengths) cin >> length;
    cout << winning_moves(passage, n * k) << '\n';
}
