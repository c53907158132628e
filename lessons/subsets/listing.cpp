#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;

vector<List> found;
List chosen;  // the indexes of the items taken so far

// Tries every way to decide item i and those after it.
void extend(const List& values, long long target,
            int i, long long total) {
    if (i == (int)values.size()) {
        if (total == target)
            found.push_back(chosen);
        return;
    }
    chosen.push_back(i);
    extend(values, target, i + 1, total + values[i]);
    chosen.pop_back();
    extend(values, target, i + 1, total);
}

vector<List> subsets_with_sum(List values, long long target) {
    extend(values, target, 0, 0);
    return found;
}
