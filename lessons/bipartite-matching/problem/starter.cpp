#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> likes;

int main() {
    int n, k, m;
    cin >> n >> k >> m;
    vector<int> price(n + 1);
    for (int u = 1; u <= n; u++) cin >> price[u];
    likes.resize(n + 1);
    for (int i = 0; i < m; i++) {
        int traveller, room;
        cin >> traveller >> room;
        likes[traveller].push_back(room);
    }

    // Print the most that the innkeeper can earn.
}
