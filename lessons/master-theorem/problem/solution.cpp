#include <bits/stdc++.h>
using namespace std;

long long count_coins(int n, int p, int q) {
    long long coins = 0;
    // How many orders of each length this level has.
    map<int, long long> level = {{n, 1}};
    while (!level.empty()) {
        map<int, long long> below;
        for (auto [length, orders] : level) {
            coins += length * orders;
            if (length > 1) {
                below[(length + 1) / 2] += p * orders;
                below[length / 2] += q * orders;
            }
        }
        level = below;
    }
    return coins;
}

int main() {
    int t;
    cin >> t;
    for (int test = 0; test < t; test++) {
        int n, p, q;
        cin >> n >> p >> q;
        cout << count_coins(n, p, q) << '\n';
    }
}
