#include <bits/stdc++.h>
using namespace std;

string pegs;
long long moves;

// Makes the moves, until none is left.
void carry(int size, char source, char target, char spare) {
    if (size == 0 || moves == 0) return;
    carry(size - 1, source, spare, target);
    if (moves == 0) return;
    pegs[pegs.size() - size] = target;
    moves--;
    carry(size - 1, spare, target, source);
}

int main() {
    int t, n;
    cin >> t;
    while (cin >> n >> moves) {
        pegs.assign(n, 'A');
        carry(n, 'A', 'C', 'B');
        cout << pegs << '\n';
    }
}
