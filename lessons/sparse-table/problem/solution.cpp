#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> table;

int lowest(int first, int last) {
    int k = __lg(last - first + 1);
    return min(table[k][first], table[k][last - (1 << k) + 1]);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> heights(n);
    for (int& height : heights) cin >> height;

    table.push_back(heights);
    for (int k = 1; (1 << k) <= n; k++) {
        int half = 1 << (k - 1);
        table.push_back({});
        for (int i = 0; i + 2 * half <= n; i++)
            table[k].push_back(min(table[k - 1][i], table[k - 1][i + half]));
    }

    int side = 0;
    for (int i = 0; i < n; i++) {
        while (i + side < n && lowest(i, i + side) > side) side++;
        cout << side << (i + 1 < n ? ' ' : '\n');
        side--;
    }
}
