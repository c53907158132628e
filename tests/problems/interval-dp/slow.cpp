#include <bits/stdc++.h>
using namespace std;

// The right formula, with no table.
long long cost(const vector<int>& marks, int i, int j) {
    if (j - i < 2) return 0;
    long long rest = LLONG_MAX;
    for (int k = i + 1; k < j; k++) rest = min(rest, cost(marks, i, k) + cost(marks, k, j));
    return marks[j] - marks[i] + rest;
}

int main() {
    int n, length;
    cin >> n >> length;
    vector<int> marks(n);
    for (int& mark : marks) cin >> mark;
    marks.push_back(0);
    marks.push_back(length);
    sort(marks.begin(), marks.end());
    cout << cost(marks, 0, n + 1) << '\n';
}
