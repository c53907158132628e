#include <bits/stdc++.h>
using namespace std;
using Table = vector<vector<int>>;

// Numbers everyone from 0.
Table read_lists(int n) {
    Table lists(n, vector<int>(n));
    for (vector<int>& list : lists) {
        for (int& other : list) {
            cin >> other;
            other--;
        }
    }
    return lists;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    Table interns = read_lists(n);
    Table firms = read_lists(n);

    // Tries every assignment.
    Table rank(n, vector<int>(n));
    for (int firm = 0; firm < n; firm++)
        for (int place = 0; place < n; place++) rank[firm][firms[firm][place]] = place;
    vector<int> firm_of(n), intern_at(n), answer(n, 0);
    iota(firm_of.begin(), firm_of.end(), 0);
    do {
        for (int i = 0; i < n; i++) intern_at[firm_of[i]] = i;
        bool stable = true;
        for (int i = 0; i < n && stable; i++)
            for (int firm : interns[i]) {
                if (firm == firm_of[i]) break;
                if (rank[firm][i] < rank[firm][intern_at[firm]]) stable = false;
            }
        for (int i = 0; i < n && stable; i++)
            answer[i] = answer[i] == 0 || answer[i] == firm_of[i] + 1 ? firm_of[i] + 1 : -1;
    } while (next_permutation(firm_of.begin(), firm_of.end()));
    for (int firm : answer) cout << firm << ' ';
}
