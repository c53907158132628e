#include <bits/stdc++.h>
using namespace std;
using Answer = pair<long long, vector<int>>;
const long long INF = 1e18;  // no payment is known

// fewest[x]: the fewest coins that add up to exactly x.
// last[x]: the first coin in the list that achieves it.
auto fill_table(const vector<int>& coins, int amount) {
    vector<long long> fewest(amount + 1, INF);
    vector<int> last(amount + 1, 0);
    fewest[0] = 0;
    for (int x = 1; x <= amount; x++)
        for (int coin : coins)
            if (coin <= x && fewest[x - coin] + 1 < fewest[x]) {
                fewest[x] = fewest[x - coin] + 1;
                last[x] = coin;
            }
    return pair(fewest, last);
}

vector<int> walk_back(const vector<int>& last, int x) {
    vector<int> paid;
    while (x > 0) {
        paid.push_back(last[x]);
        x -= last[x];
    }
    return paid;
}

Answer coin_change(const vector<int>& coins, int amount) {
    vector<long long> fewest;
    vector<int> last;
    tie(fewest, last) = fill_table(coins, amount);
    if (fewest[amount] == INF) return {-1, {}};
    vector<int> paid = walk_back(last, amount);
    return {fewest[amount], paid};
}
