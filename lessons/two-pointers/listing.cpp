#include <bits/stdc++.h>
using namespace std;

// values is sorted. Returns the indexes of two items
// that add up to target, or {} if there are none.
vector<int> two_sum(const vector<long long>& values,
                    long long target) {
    vector<int> answer;
    int left = 0, right = (int)values.size() - 1;
    while (left < right) {
        long long total = values[left] + values[right];
        if (total == target) {
            answer = {left, right};
            break;
        }
        if (total < target)
            left++;
        else
            right--;
    }
    return answer;
}
