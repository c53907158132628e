#include <bits/stdc++.h>
using namespace std;
using Matrix = vector<vector<int>>;

// One question: does a know b?
bool ask(const Matrix& knows, int a, int b) {
    return knows[a][b] == 1;
}

bool is_celebrity(const Matrix& knows, int candidate) {
    for (int other = 0; other < (int)knows.size(); other++) {
        if (other == candidate)
            continue;
        if (ask(knows, candidate, other))
            return false;
        if (!ask(knows, other, candidate))
            return false;
    }
    return true;
}

// Returns the celebrity, or -1 if there is none.
int celebrity(const Matrix& knows) {
    int candidate = 0;
    for (int person = 1; person < (int)knows.size(); person++) {
        // Yes rules out the candidate; no, the person.
        if (ask(knows, candidate, person))
            candidate = person;
    }
    if (!is_celebrity(knows, candidate))
        candidate = -1;
    return candidate;
}
