#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    for (int test = 0; test < t; test++) {
        long long n;
        cin >> n;
        // Print the number of games.
    }
}
