#include <bits/stdc++.h>
using namespace std;

int main() {
    int m, n;
    string song, recording;
    cin >> m >> n >> song >> recording;

    // Compares the song with the recording from each note.
    long long total = 0;
    for (int start = 0; start < n; start++)
        for (int k = 0; k < m && start + k < n && song[k] == recording[start + k]; k++) total++;
    cout << total << '\n';
}
