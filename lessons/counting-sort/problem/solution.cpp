#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> districts(n);
    for (int& district : districts) cin >> district;
    vector<array<int, 3>> questions(q);
    for (auto& [first, last, k] : questions) cin >> first >> last >> k;

    // blocks[d] lists the parcels for district d, in order, and
    // before[i][d] counts those among the first i.
    vector<vector<int>> blocks(10);
    vector<array<int, 10>> before(n + 1);
    for (int i = 0; i < n; i++) {
        blocks[districts[i]].push_back(i + 1);
        before[i + 1] = before[i];
        before[i + 1][districts[i]]++;
    }

    for (auto [first, last, k] : questions) {
        for (int district = 0; district < 10; district++) {
            int skipped = before[first - 1][district];
            int count = before[last][district] - skipped;
            if (k <= count) {
                cout << blocks[district][skipped + k - 1] << '\n';
                break;
            }
            k -= count;
        }
    }
}
