#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<string> words(n);
    for (string& word : words) cin >> word;

    for (int i = 0; i < n; i++) {
        int score = 0;
        for (int j = max(0, i - k); j < i; j++) {
            const string &a = words[i], &b = words[j];
            score += mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
        }
        cout << score << '\n';
    }
}
