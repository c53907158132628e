#include <bits/stdc++.h>
using namespace std;

long long sum_of_lowest(const vector<long long>& values) {
    int n = values.size();
    // ending[i] adds up the minimums of the periods that end at i.
    vector<long long> ending(n);
    vector<int> stack;
    for (int i = 0; i < n; i++) {
        while (!stack.empty() && values[stack.back()] >= values[i]) stack.pop_back();
        if (!stack.empty()) {
            int j = stack.back();
            ending[i] = ending[j] + (i - j) * values[i];
        } else {
            ending[i] = (i + 1) * values[i];
        }
        stack.push_back(i);
    }
    return accumulate(ending.begin(), ending.end(), 0LL);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> prices(n);
    for (long long& price : prices) cin >> price;

    long long lowest = sum_of_lowest(prices);
    for (long long& price : prices) price = -price;
    long long highest = -sum_of_lowest(prices);
    cout << highest - lowest << '\n';
}
