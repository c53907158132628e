#include <bits/stdc++.h>
using namespace std;

vector<int> serve(int capacity, const vector<int>& requests) {
    vector<int> ring(capacity);
    int head = 0;  // the oldest item
    int tail = 0;  // where the next item goes
    int size = 0;
    vector<int> served;
    for (int request : requests) {
        if (request > 0) {  // add it, if there is room
            if (size < capacity) {
                ring[tail] = request;
                tail = (tail + 1) % capacity;
                size++;
            }
        } else if (size > 0) {  // 0 takes an item, if any
            served.push_back(ring[head]);
            head = (head + 1) % capacity;
            size--;
        }
    }
    return served;
}
