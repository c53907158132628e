#include <bits/stdc++.h>
using namespace std;

void push(vector<int>& heap, int value) {
    heap.push_back(value);
    int i = heap.size() - 1;
    while (i > 0) {
        int parent = (i - 1) / 2;
        if (heap[parent] <= heap[i]) break;
        swap(heap[i], heap[parent]);
        i = parent;
    }
}

int pop(vector<int>& heap) {
    int top = heap[0];
    heap[0] = heap.back();
    heap.pop_back();
    int i = 0, size = heap.size();
    while (2 * i + 1 < size) {
        int child = 2 * i + 1, right = 2 * i + 2;
        if (right < size && heap[right] < heap[child]) child++;
        if (heap[i] <= heap[child]) break;
        swap(heap[i], heap[child]);
        i = child;
    }
    return top;
}

vector<int> smallest(const vector<int>& values, int count) {
    vector<int> heap, taken;
    for (int value : values) push(heap, value);
    for (int k = 0; k < count; k++) taken.push_back(pop(heap));
    return taken;
}
