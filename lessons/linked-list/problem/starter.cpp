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

    // Print the cards from top to bottom.
}
