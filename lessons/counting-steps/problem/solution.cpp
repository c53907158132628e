#include <bits/stdc++.h>
using namespace std;

long long count_games(long long players) {
    long long games = 0;
    while (players > 1) {
        games += players * (players - 1) / 2;
        players = (players + 1) / 2;
    }
    return games;
}

int main() {
    int t;
    cin >> t;
    for (int test = 0; test < t; test++) {
        long long n;
        cin >> n;
        cout << count_games(n) << '\n';
    }
}
