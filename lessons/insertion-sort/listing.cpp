#include <bits/stdc++.h>
using namespace std;

vector<int> insertion_sort(vector<int>& values) {
    for (int i = 1; i < (int)values.size(); i++) {
        // Everything before index i is in order.
        int item = values[i];
        int hole = i;
        while (hole > 0 && values[hole - 1] > item) {
            values[hole] = values[hole - 1];
            hole--;
        }
        values[hole] = item;
    }
    return values;
}
