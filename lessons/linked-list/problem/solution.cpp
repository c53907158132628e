#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<array<int, 3>> moves(q);
    for (auto& [kind, x, y] : moves) {
        cin >> kind;
        if (kind == 1) cin >> x >> y;
    }

    // Card 0 is a dummy, which closes the deck into a circle.
    vector<int> below(n + 1), above(n + 1);
    for (int card = 0; card <= n; card++) {
        below[card] = (card + 1) % (n + 1);
        above[below[card]] = card;
    }
    for (auto [kind, x, y] : moves) {
        if (kind == 2) {
            swap(below, above);
        } else if (x != y) {
            below[above[x]] = below[x];
            above[below[x]] = above[x];
            int under = below[y];
            below[y] = x;
            above[x] = y;
            below[x] = under;
            above[under] = x;
        }
    }
    for (int card = below[0]; card != 0; card = below[card]) cout << card << ' ';
    cout << '\n';
}
