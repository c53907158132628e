#include <bits/stdc++.h>
using namespace std;
using List = vector<long long>;
using Operations = vector<array<int, 3>>;

// tree[i] sums the i & -i places that end at place i.
void add(List& tree, int i, long long delta) {
    int n = tree.size() - 1;
    for (; i <= n; i += i & -i)
        tree[i] += delta;
}

long long prefix_sum(const List& tree, int i) {
    long long total = 0;
    for (; i > 0; i -= i & -i)
        total += tree[i];
    return total;
}

// (1, a, b) adds b at place a. (2, a, b) sums places a to b.
List solve(const List& values, const Operations& operations) {
    int n = values.size();
    List tree(n + 1, 0);
    for (int place = 1; place <= n; place++)
        add(tree, place, values[place - 1]);
    List answers;
    for (auto [kind, a, b] : operations) {
        if (kind == 1) add(tree, a, b);
        else {
            long long upper = prefix_sum(tree, b);
            answers.push_back(upper - prefix_sum(tree, a - 1));
        }
    }
    return answers;
}
