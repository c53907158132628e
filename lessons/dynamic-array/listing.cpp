#include <bits/stdc++.h>
using namespace std;

// A vector here stands for a block of fixed length.
using Block = vector<int>;

// Returns a larger block with the same items.
Block grow(const Block& cells, int size) {
    Block bigger(2 * size);
    for (int i = 0; i < size; i++) {
        bigger[i] = cells[i];
    }
    return bigger;
}

pair<Block, long long> append_all(vector<int> values) {
    Block cells(1);
    int size = 0;
    long long copies = 0;
    for (int value : values) {
        if (size == (int)cells.size()) {
            cells = grow(cells, size);
            copies += size;
        }
        cells[size] = value;
        size += 1;
    }
    return {Block(cells.begin(), cells.begin() + size), copies};
}
