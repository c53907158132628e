#include <bits/stdc++.h>
using namespace std;

// Sorts the range [low, high); returns its inversions.
long long merge_sort(vector<long long>& values, int low, int high) {
    if (high - low <= 1) return 0;
    int middle = (low + high) / 2;
    long long count = merge_sort(values, low, middle);
    count += merge_sort(values, middle, high);
    vector<long long> merged;
    merged.reserve(high - low);
    int i = low, j = middle;
    while (i < middle || j < high) {
        if (j == high || (i < middle && values[i] <= values[j])) {
            merged.push_back(values[i]);
            i++;
        } else {
            merged.push_back(values[j]);
            j++;
            count += middle - i;
        }
    }
    copy(merged.begin(), merged.end(), values.begin() + low);
    return count;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> profits(n);
    for (long long& profit : profits) cin >> profit;

    vector<long long> balances(n + 1);
    for (int i = 0; i < n; i++) balances[i + 1] = balances[i] + profits[i];
    cout << merge_sort(balances, 0, n + 1) << '\n';
}
