#include <bits/stdc++.h>
using namespace std;
using Table = vector<vector<int>>;

// Numbers everyone from 0.
Table read_lists(int n) {
    Table lists(n, vector<int>(n));
    for (vector<int>& list : lists) {
        for (int& other : list) {
            cin >> other;
            other--;
        }
    }
    return lists;
}

// For each holder, the asker whom they end up with.
vector<int> match(const Table& askers, const Table& holders) {
    int n = askers.size();
    Table rank(n, vector<int>(n));
    for (int holder = 0; holder < n; holder++)
        for (int place = 0; place < n; place++)
            rank[holder][holders[holder][place]] = place;
    vector<int> held(n, -1), asked(n, 0);
    queue<int> free;
    for (int asker = 0; asker < n; asker++) free.push(asker);
    while (!free.empty()) {
        int asker = free.front();
        free.pop();
        int holder = askers[asker][asked[asker]];
        asked[asker]++;
        int rival = held[holder];
        if (rival == -1) {
            held[holder] = asker;
        } else if (rank[holder][asker] < rank[holder][rival]) {
            held[holder] = asker;
            free.push(rival);
        } else {
            free.push(asker);
        }
    }
    return held;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    Table interns = read_lists(n);
    Table firms = read_lists(n);

    // Each intern gets their best possible firm, and then their worst.
    vector<int> intern_at = match(interns, firms);
    vector<int> worst_firm = match(firms, interns);
    for (int intern = 0; intern < n; intern++) {
        int firm = worst_firm[intern];
        int answer = intern_at[firm] == intern ? firm + 1 : -1;
        cout << answer << (intern + 1 < n ? ' ' : '\n');
    }
}
