#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;

// The number that each move in a stretch of x free stones leads to.
List outcomes(const List& grundy, const List& lengths, int x) {
    List found;
    for (int length : lengths)
        for (int left = 0; left + length <= x; left++)
            found.push_back(grundy[left] ^ grundy[x - length - left]);
    return found;
}

int main() {
    int n, k;
    string passage;
    cin >> n >> k >> passage;
    List lengths(k);
    for (int& length : lengths) cin >> length;

    List grundy(n + 1, 0);
    for (int x = 0; x <= n; x++) {
        List found = outcomes(grundy, lengths, x);
        unordered_set<int> seen(found.begin(), found.end());
        while (seen.count(grundy[x])) grundy[x]++;
    }

    List stretches = {0};
    for (char stone : passage) {
        if (stone == '.')
            stretches.back()++;
        else
            stretches.push_back(0);
    }
    int total = 0;
    for (int x : stretches) total ^= grundy[x];

    int winning = 0;
    for (int x : stretches)
        for (int number : outcomes(grundy, lengths, x))
            if (number == (grundy[x] ^ total)) winning++;
    cout << winning << '\n';
}
