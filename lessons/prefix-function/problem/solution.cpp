#include <bits/stdc++.h>
using namespace std;

int extend(const string& song, const vector<int>& border, int k, char note) {
    while (k > 0 && song[k] != note) k = border[k - 1];
    if (song[k] == note) k++;
    return k;
}

int main() {
    int m, n;
    string song, recording;
    cin >> m >> n >> song >> recording;

    vector<int> border(m, 0);
    for (int i = 1; i < m; i++) border[i] = extend(song, border, border[i - 1], song[i]);

    // tries[k]: how many end where the longest has k notes.
    vector<int> tries(m + 1, 0);
    for (int k = 1; k <= m; k++) tries[k] = 1 + tries[border[k - 1]];

    long long total = 0;
    int matched = 0;
    for (char note : recording) {
        matched = extend(song, border, matched, note);
        total += tries[matched];
        if (matched == m) matched = border[m - 1];
    }
    cout << total << '\n';
}
