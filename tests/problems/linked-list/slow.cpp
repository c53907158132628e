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

    // Keeps the deck in an array.
    vector<int> deck(n);
    iota(deck.begin(), deck.end(), 1);
    for (auto [kind, x, y] : moves) {
        if (kind == 2) {
            reverse(deck.begin(), deck.end());
        } else if (x != y) {
            deck.erase(find(deck.begin(), deck.end(), x));
            deck.insert(find(deck.begin(), deck.end(), y) + 1, x);
        }
    }
    for (int card : deck) cout << card << ' ';
    cout << '\n';
}
