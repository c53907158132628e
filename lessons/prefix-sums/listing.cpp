#include <bits/stdc++.h>
using namespace std;
using List = vector<long long>;
using Queries = vector<pair<int, int>>;

List range_sums(const List& values, const Queries& queries) {
    // prefix[i] is the sum of the items before index i.
    int n = values.size();
    List prefix(n + 1, 0);
    for (int i = 0; i < n; i++)
        prefix[i + 1] = prefix[i] + values[i];

    // A query includes both of its ends.
    List answers;
    for (auto [first, last] : queries)
        answers.push_back(prefix[last + 1] - prefix[first]);
    return answers;
}
