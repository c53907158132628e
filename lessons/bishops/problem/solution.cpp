#include <bits/stdc++.h>
using namespace std;

const int MOD = 1000000007;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> levels(n), books(m);
    for (int& level : levels) cin >> level;
    for (int& difficulty : books) cin >> difficulty;

    sort(levels.begin(), levels.end());
    sort(books.begin(), books.end());
    // ways[j]: the ways to lend j books to the readers so far.
    vector<long long> ways(k + 1);
    ways[0] = 1;
    for (int level : levels) {
        int readable = upper_bound(books.begin(), books.end(), level) - books.begin();
        for (int j = min(k, readable); j > 0; j--) {
            int free = readable - (j - 1);
            ways[j] = (ways[j] + ways[j - 1] * free) % MOD;
        }
    }
    cout << ways[k] << '\n';
}
