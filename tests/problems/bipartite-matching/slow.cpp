#include <bits/stdc++.h>
using namespace std;

int n, k, m;
vector<int> price;
vector<set<int>> likes;
vector<bool> taken;

// Tries every room, and none, for each traveller from u on.
long long best(int u) {
    if (u > n) return 0;
    long long most = best(u + 1);
    for (int room : likes[u]) {
        if (taken[room]) continue;
        taken[room] = true;
        most = max(most, price[u] + best(u + 1));
        taken[room] = false;
    }
    return most;
}

int main() {
    cin >> n >> k >> m;
    price.resize(n + 1);
    for (int u = 1; u <= n; u++) cin >> price[u];
    likes.resize(n + 1);
    for (int i = 0; i < m; i++) {
        int traveller, room;
        cin >> traveller >> room;
        likes[traveller].insert(room);
    }
    taken.resize(k + 1);
    cout << best(1) << '\n';
}
