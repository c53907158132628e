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

    // Print each intern's sure firm, numbered from 1, or -1.
}
