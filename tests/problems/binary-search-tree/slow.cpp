#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> books(n);
    for (int& key : books) cin >> key;

    // Walks down the tree for each book. Node i holds books[i].
    vector<array<int, 2>> child(n, {-1, -1});
    for (int i = 0; i < n; i++) {
        int node = 0, level = 1;
        while (books[node] != books[i]) {
            int& link = child[node][books[i] > books[node]];
            if (link < 0) link = i;
            node = link;
            level++;
        }
        cout << level << (i + 1 < n ? ' ' : '\n');
    }
}
