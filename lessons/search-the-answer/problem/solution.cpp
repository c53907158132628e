#include <bits/stdc++.h>
using namespace std;

bool fits(const vector<long long>& stages, int k, long long limit) {
    int days = 1, walked = 0;
    long long effort = 0;
    for (long long length : stages) {
        walked++;
        effort += walked * length;
        if (effort > limit) {
            days++;
            if (length > limit || days > k) return false;
            walked = 1;
            effort = length;
        }
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<long long> stages(n);
    for (long long& length : stages) cin >> length;

    long long low = 0, high = 0;
    for (int i = 0; i < n; i++) high += (i + 1) * stages[i];
    while (high - low > 1) {
        long long middle = (low + high) / 2;
        if (fits(stages, k, middle)) high = middle;
        else low = middle;
    }
    cout << high << '\n';
}
