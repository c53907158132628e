#include <bits/stdc++.h>
using namespace std;
using Table = vector<vector<int>>;

// Each row lists the other side, best first.
vector<int> match(const Table& students, const Table& mentors) {
    int n = students.size();
    Table rank(n, vector<int>(n));
    for (int m = 0; m < n; m++)
        for (int place = 0; place < n; place++)
            rank[m][mentors[m][place]] = place;
    vector<int> held(n, -1), asked(n, 0);
    deque<int> free(n);
    iota(free.begin(), free.end(), 0);
    while (!free.empty()) {
        int student = free.front();
        free.pop_front();
        int mentor = students[student][asked[student]];
        asked[student] += 1;
        int rival = held[mentor];
        if (rival == -1) {
            held[mentor] = student;
        } else if (rank[mentor][student] <
                   rank[mentor][rival]) {
            held[mentor] = student;
            free.push_back(rival);
        } else {
            free.push_back(student);
        }
    }
    return held;
}
