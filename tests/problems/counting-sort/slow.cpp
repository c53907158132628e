#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> districts(n);
    for (int& district : districts) cin >> district;
    vector<array<int, 3>> questions(q);
    for (auto& [first, last, k] : questions) cin >> first >> last >> k;

    // Sorts the range afresh for each question.
    vector<int> order(n);
    for (auto [first, last, k] : questions) {
        vector<int> place(11);
        for (int i = first - 1; i < last; i++) place[districts[i] + 1]++;
        for (int district = 1; district < 10; district++) place[district] += place[district - 1];
        for (int i = first - 1; i < last; i++) order[place[districts[i]]++] = i + 1;
        cout << order[k - 1] << '\n';
    }
}
