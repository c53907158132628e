#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    vector<long long> weights(n + 1);
    list<int> pile;
    for (int i = 1; i <= n; i++) {
        cin >> weights[i];
        pile.push_back(i);
    }
    while (q--) {
        int carpet;
        cin >> carpet;
        // Down the pile, one carpet at a time.
        long long lifted = 0;
        auto at = pile.begin();
        for (; *at != carpet; ++at) lifted += weights[*at];
        pile.splice(pile.begin(), pile, at);
        cout << lifted << '\n';
    }
}
