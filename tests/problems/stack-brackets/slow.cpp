#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    string text(n, ' ');
    for (char& bracket : text) cin >> bracket;

    // Runs the stack afresh from every start.
    long long total = 0;
    for (int first = 0; first < n; first++) {
        vector<char> expected;
        for (int i = first; i < n; i++) {
            if (text[i] == '(') expected.push_back(')');
            else if (text[i] == '[') expected.push_back(']');
            else if (!expected.empty() && expected.back() == text[i]) expected.pop_back();
            else break;
            if (expected.empty()) total++;
        }
    }
    cout << total << '\n';
}
