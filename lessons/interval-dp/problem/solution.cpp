#include <bits/stdc++.h>
using namespace std;

const long long INF = 1e18;

int main() {
    int n, length;
    cin >> n >> length;
    vector<int> marks(n);
    for (int& mark : marks) cin >> mark;
    marks.push_back(0);
    marks.push_back(length);
    sort(marks.begin(), marks.end());

    // cost[i][j]: the least to finish the piece from mark i to mark j.
    int count = marks.size();
    vector<vector<long long>> cost(count, vector<long long>(count));
    for (int span = 2; span < count; span++)
        for (int i = 0; i + span < count; i++) {
            int j = i + span;
            long long rest = INF;
            for (int k = i + 1; k < j; k++)
                rest = min(rest, cost[i][k] + cost[k][j]);
            cost[i][j] = marks[j] - marks[i] + rest;
        }
    cout << cost[0][count - 1] << '\n';
}
