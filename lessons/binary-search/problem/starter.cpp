#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> taken(n), calls(q);
    for (int& space : taken) cin >> space;
    for (int& k : calls) cin >> k;

    // For each call, print the number of the kth free space.
}
