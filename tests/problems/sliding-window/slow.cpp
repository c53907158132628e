#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<int> kinds(n);
    for (int& kind : kinds) cin >> kind;

    // Walks from each start until the guests are bored.
    long long tours = 0;
    for (int first = 0; first < n; first++) {
        vector<int> count(n + 1);
        for (int last = first; last < n && ++count[kinds[last]] <= k; last++) tours++;
    }
    cout << tours << '\n';
}
