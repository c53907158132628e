#include <bits/stdc++.h>
using namespace std;

void sift_down(vector<int>& values, int i, int size) {
    while (2 * i + 1 < size) {
        int child = 2 * i + 1;
        int right = child + 1;
        if (right < size && values[right] > values[child])
            child = right;
        if (values[i] >= values[child]) break;
        swap(values[i], values[child]);
        i = child;
    }
}

vector<int> heapsort(vector<int> values) {
    int n = values.size();
    // Build a heap, with the largest item on top.
    for (int top = n / 2 - 1; top >= 0; top--)
        sift_down(values, top, n);
    // Move the largest item out, to just behind the heap.
    for (int size = n - 1; size > 0; size--) {
        swap(values[0], values[size]);
        sift_down(values, 0, size);
    }
    return values;
}
