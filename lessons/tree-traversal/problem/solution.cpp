#include <bits/stdc++.h>
using namespace std;

vector<int> language;
vector<vector<int>> children;
vector<vector<pair<int, int>>> asked;
vector<int> seen, answers;

void visit(int u) {
    for (auto [index, c] : asked[u]) answers[index] -= seen[c];
    seen[language[u]]++;
    for (int v : children[u]) visit(v);
    for (auto [index, c] : asked[u]) answers[index] += seen[c];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    language.resize(n + 1);
    for (int v = 1; v <= n; v++) cin >> language[v];
    children.resize(n + 1);
    for (int v = 2; v <= n; v++) {
        int boss;
        cin >> boss;
        children[boss].push_back(v);
    }
    vector<pair<int, int>> enquiries(q);
    for (auto& [v, c] : enquiries) cin >> v >> c;

    asked.resize(n + 1);
    for (int index = 0; index < q; index++) {
        auto [v, c] = enquiries[index];
        asked[v].push_back({index, c});
    }
    seen.assign(n + 1, 0);
    answers.assign(q, 0);
    visit(1);
    for (int answer : answers) cout << answer << '\n';
}
