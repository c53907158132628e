#include <bits/stdc++.h>
using namespace std;

const int ROOM = 50000 * 8 + 1;
int child[ROOM][26], passing[ROOM], nodes = 1;

// Changes the counts of the word's endings, and gives their old total.
int count(const string& word, int change) {
    int node = 0;
    int total = 0;
    for (int i = word.size() - 1; i >= 0; i--) {
        int c = word[i] - 'a';
        if (child[node][c] == 0) child[node][c] = nodes++;
        node = child[node][c];
        total += passing[node];
        passing[node] += change;
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<string> words(n);
    for (string& word : words) cin >> word;

    for (int i = 0; i < n; i++) {
        cout << count(words[i], 1) << '\n';
        if (i >= k) count(words[i - k], -1);
    }
}
