#include <bits/stdc++.h>
using namespace std;
using Row = vector<long long>;
const long long INF = 1e18;
// cost[i][j]: the least work to multiply matrices i to j.
auto fill_table(const Row& dims, int n) {
    vector<Row> cost(n, Row(n)), cut(n, Row(n));
    for (int length = 2; length <= n; length++)
        for (int i = 0; i <= n - length; i++) {
            int j = i + length - 1;
            cost[i][j] = INF;
            for (int k = i; k < j; k++) {
                auto join = dims[i] * dims[k + 1] * dims[j + 1];
                auto total = cost[i][k] + cost[k + 1][j] + join;
                if (total < cost[i][j]) {
                    cost[i][j] = total;
                    cut[i][j] = k;
                }
            }
        }
    return pair(cost, cut);
}

string bracket(const vector<Row>& cut, int i, int j) {
    if (i == j) return string(1, 'A' + i);
    string left = bracket(cut, i, cut[i][j]);
    string right = bracket(cut, cut[i][j] + 1, j);
    return "(" + left + right + ")";
}

auto matrix_chain(const Row& dims) {
    int n = dims.size() - 1;  // matrix i: dims[i] x dims[i + 1]
    vector<Row> cost, cut;
    tie(cost, cut) = fill_table(dims, n);
    return pair(cost[0][n - 1], bracket(cut, 0, n - 1));
}
