#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    string text(n, ' ');
    for (char& bracket : text) cin >> bracket;

    // before[k] counts the balanced pieces that end just before index k.
    vector<long long> before(n + 1);
    vector<int> stack;
    long long total = 0;
    for (int i = 0; i < n; i++) {
        char opener = text[i] == ')' ? '(' : '[';
        if (text[i] == '(' || text[i] == '[') {
            stack.push_back(i);
        } else if (!stack.empty() && text[stack.back()] == opener) {
            before[i + 1] = before[stack.back()] + 1;
            total += before[i + 1];
            stack.pop_back();
        } else {
            stack.clear();
        }
    }
    cout << total << '\n';
}
