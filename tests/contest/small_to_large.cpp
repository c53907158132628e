#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
template <class T>
using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;

set<int> colours[2500];
vector<int> below[2500];
map<pair<int, int>, vector<int>> merges;

void gather(int u) {
    for (int v : below[u]) {
        gather(v);
        if (colours[v].size() > colours[u].size()) swap(colours[u], colours[v]);
        merges[{u, colours[u].size()}].push_back(v);
        colours[u].merge(colours[v]);
        SHOW(colours); SHOW(merges);
    }
}

int main() {
    srand(7);
    for (int v = 0; v < 14; v++) {
        colours[v].insert(rand() % 9);
        if (v) below[rand() % v].push_back(v);
    }
    gather(0);
    mt19937 generator(1);
    cout << colours[0].size() << ' ' << merges.size() << ' ' << rand() << ' ' << generator() << '\n';
}
