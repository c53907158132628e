#include <bits/stdc++.h>
using namespace std;
using Pairs = vector<pair<int, int>>;
vector<vector<int>> can_do;
vector<int> owner;
vector<bool> seen;

// Finds u a job that this search has not yet seen.
bool place(int u) {
    for (int job : can_do[u]) {
        if (!seen[job]) {
            seen[job] = true;
            if (owner[job] == -1 || place(owner[job])) {
                owner[job] = u;
                return true;
            }
        }
    }
    return false;
}

// Returns how many workers can each have a job of their own.
int max_matching(int workers, int jobs, const Pairs& pairs) {
    can_do.assign(workers, {});
    for (auto [a, b] : pairs)
        can_do[a].push_back(b);
    owner.assign(jobs, -1);
    int size = 0;
    for (int worker = 0; worker < workers; worker++) {
        seen.assign(jobs, false);
        if (place(worker))
            size++;
    }
    return size;
}
