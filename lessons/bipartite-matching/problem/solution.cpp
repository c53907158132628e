#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> likes;
vector<int> guest;
vector<bool> seen;

bool place(int u) {
    for (int room : likes[u]) {
        if (seen[room]) continue;
        seen[room] = true;
        if (guest[room] == 0 || place(guest[room])) {
            guest[room] = u;
            return true;
        }
    }
    return false;
}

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

    vector<pair<int, int>> offers;
    for (int u = 1; u <= n; u++) offers.push_back({price[u], u});
    sort(offers.rbegin(), offers.rend());
    guest.assign(k + 1, 0);
    long long total = 0;
    for (auto [offer, u] : offers) {
        seen.assign(k + 1, false);
        if (place(u)) total += offer;
    }
    cout << total << '\n';
}
