#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<long long> stages(n);
    for (long long& length : stages) cin >> length;

    // best[i] is the answer for the stages from i on, with the days so far.
    vector<long long> best(n + 1, LLONG_MAX);
    best[n] = 0;
    for (int days = 1; days <= k; days++)
        for (int i = 0; i < n; i++) {
            long long effort = 0;
            for (int j = i; j < n; j++) {
                effort += (j - i + 1) * stages[j];
                best[i] = min(best[i], max(effort, best[j + 1]));
            }
        }
    cout << best[0] << '\n';
}
