#include <bits/stdc++.h>
using namespace std;

vector<int> lis(const vector<int>& values) {
    int n = values.size();
    // tails[k]: the least end for length k + 1.
    vector<int> tails;
    // length[i]: the longest that ends at index i.
    vector<int> length(n);
    for (int i = 0; i < n; i++) {
        int k = lower_bound(tails.begin(), tails.end(),
                            values[i]) - tails.begin();
        length[i] = k + 1;
        if (k == (int)tails.size())
            tails.push_back(values[i]);
        else
            tails[k] = values[i];
    }
    int need = tails.size();
    vector<int> answer(need);
    for (int j = n - 1; j >= 0; j--) {
        if (length[j] == need) {
            need--;
            answer[need] = values[j];
        }
    }
    return answer;
}
