#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    // Skiers are numbered from 1.
    vector<int> times(n + 1);
    for (int skier = 1; skier <= n; skier++) cin >> times[skier];

    // Skier 0, with time 0, stays above everyone.
    vector<int> board(n + 1);
    for (int skier = 1; skier <= n; skier++) {
        int hole = skier;
        while (times[board[hole - 1]] > times[skier]) {
            board[hole] = board[hole - 1];
            hole--;
        }
        board[hole] = skier;
        cout << board[hole - 1] << (skier < n ? ' ' : '\n');
    }
}
