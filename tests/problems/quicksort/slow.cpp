#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> weights(n);
    for (int& weight : weights) cin >> weight;

    // Acts out every weighing.
    long long total = 0;
    vector<vector<int>> piles = {weights};
    while (!piles.empty()) {
        vector<int> pile = move(piles.back()), lighter, heavier;
        piles.pop_back();
        for (size_t i = 1; i < pile.size(); i++) {
            total++;
            if (pile[i] < pile[0]) lighter.push_back(pile[i]);
            if (pile[i] > pile[0]) heavier.push_back(pile[i]);
        }
        if (!lighter.empty()) piles.push_back(move(lighter));
        if (!heavier.empty()) piles.push_back(move(heavier));
    }
    cout << total << '\n';
}
