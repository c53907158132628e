#include <bits/stdc++.h>
using namespace std;
const int EMPTY = -1;

// The key's slot, or where it would go.
int locate(const vector<int>& table, int key) {
    int i = key % table.size();
    while (table[i] != EMPTY && table[i] != key)
        i = (i + 1) % table.size();
    return i;
}

vector<int> grow(const vector<int>& table) {
    vector<int> bigger(2 * table.size(), EMPTY);
    for (int key : table)
        if (key != EMPTY) bigger[locate(bigger, key)] = key;
    return bigger;
}

vector<int> find_repeats(const vector<int>& keys, int size) {
    vector<int> table(size, EMPTY), repeats;
    size_t count = 0;
    for (int key : keys) {
        int slot = locate(table, key);
        if (table[slot] == key) {
            repeats.push_back(key);
        } else {
            table[slot] = key;
            count++;
            if (2 * count > table.size()) table = grow(table);
        }
    }
    return repeats;
}
