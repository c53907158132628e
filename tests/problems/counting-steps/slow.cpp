#include <bits/stdc++.h>
using namespace std;

long long count_games(long long players) {
    long long games = 0;
    while (players > 1) {
        // Without `volatile`, clang finds the formula itself.
        for (volatile long long i = 0; i < players; i = i + 1) games += i;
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
