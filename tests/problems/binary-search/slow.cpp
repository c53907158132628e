#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> taken(n), calls(q);
    for (int& space : taken) cin >> space;
    for (int& k : calls) cin >> k;

    // Each car at or before the space pushes it one further.
    for (int k : calls) {
        int answer = k;
        for (int space : taken)
            if (space <= answer) answer++;
        cout << answer << '\n';
    }
}
