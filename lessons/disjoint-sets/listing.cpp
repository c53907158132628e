#include <bits/stdc++.h>
using namespace std;
using Operations = vector<array<int, 3>>;
const int JOIN = 1, ASK = 2;
vector<int> parent, sizes;  // only a root's size is up to date

// Returns the root of x, and points x straight at it.
int find(int x) {
    if (parent[x] != x)
        parent[x] = find(parent[x]);
    return parent[x];
}

// Hangs the smaller of two trees under the other.
void link(int a, int b) {
    if (sizes[a] < sizes[b]) swap(a, b);
    parent[b] = a;
    sizes[a] += sizes[b];
}

vector<bool> answer_all(int n, const Operations& operations) {
    parent.resize(n);
    iota(parent.begin(), parent.end(), 0);
    sizes.assign(n, 1);
    vector<bool> answers;
    for (auto [kind, u, v] : operations) {
        int a = find(u);
        int b = find(v);
        if (kind == JOIN && a != b)
            link(a, b);
        if (kind == ASK)
            answers.push_back(a == b);
    }
    return answers;
}
