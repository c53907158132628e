#include <bits/stdc++.h>
using namespace std;

// For each item, the index of the nearest smaller
// item on its left, or -1 if there is none.
vector<int> nearest_smaller(const vector<int>& values) {
    int n = values.size();
    vector<int> nearest;
    vector<int> stack;
    for (int i = 0; i < n; i++) {
        while (!stack.empty() &&
               values[stack.back()] >= values[i])
            stack.pop_back();
        if (!stack.empty())
            nearest.push_back(stack.back());
        else
            nearest.push_back(-1);
        stack.push_back(i);
    }
    return nearest;
}
