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

    // Print the parcel that answers each question.
}
