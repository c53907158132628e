#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;
using Queries = vector<pair<int, int>>;

List range_minimums(List values, const Queries& queries) {
    // table[k][i] is the least of the 2^k items from i on.
    int n = values.size();
    vector<List> table = {values};
    for (int k = 1; (1 << k) <= n; k++) {
        int half = 1 << (k - 1);
        table.push_back({});
        for (int i = 0; i + 2 * half <= n; i++) {
            int left = table[k - 1][i];
            int right = table[k - 1][i + half];
            table[k].push_back(min(left, right));
        }
    }

    // A query includes both of its ends.
    List answers;
    for (auto [first, last] : queries) {
        // The largest k for which 2^k items fit in it.
        int k = __lg(last - first + 1);
        int second = last - (1 << k) + 1;
        int left = table[k][first];
        int right = table[k][second];
        answers.push_back(min(left, right));
    }
    return answers;
}
