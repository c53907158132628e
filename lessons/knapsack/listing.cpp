#include <bits/stdc++.h>
using namespace std;
using Items = vector<pair<int, int>>;
using Row = vector<long long>;
using Table = vector<Row>;
// best[i][w]: the most value from items 1 to i, in weight <= w.
Table fill_table(const Items& items, int capacity) {
    Table best(items.size() + 1, Row(capacity + 1));
    for (int i = 1; i <= (int)items.size(); i++) {
        auto [weight, value] = items[i - 1];
        for (int w = 0; w <= capacity; w++) {
            long long leave = best[i - 1][w], take = 0;
            if (weight <= w)
                take = best[i - 1][w - weight] + value;
            best[i][w] = max(leave, take);
        }
    }
    return best;
}

auto walk_back(const Items& items, const Table& best, int w) {
    vector<int> taken;
    for (int i = items.size(); i > 0; i--)
        if (best[i][w] > best[i - 1][w]) {
            taken.push_back(i);
            w -= items[i - 1].first;
        }
    return taken;
}

auto knapsack(const Items& items, int capacity) {
    Table best = fill_table(items, capacity);
    vector<int> taken = walk_back(items, best, capacity);
    return pair(best[items.size()][capacity], taken);
}
