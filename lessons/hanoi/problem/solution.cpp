#include <bits/stdc++.h>
using namespace std;

// The pegs of discs size down to 1, after so many moves.
string position(int size, long long moves, char source, char target, char spare) {
    if (size == 0) return "";
    long long first_part = (1LL << (size - 1)) - 1;
    if (moves <= first_part)
        return source + position(size - 1, moves, source, spare, target);
    moves -= first_part + 1;
    return target + position(size - 1, moves, spare, target, source);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    for (int i = 0; i < t; i++) {
        int n;
        long long m;
        cin >> n >> m;
        cout << position(n, m, 'A', 'C', 'B') << '\n';
    }
}
