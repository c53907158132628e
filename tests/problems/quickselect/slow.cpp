#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    long long m, k;
    cin >> n >> m >> k;
    vector<long long> first(n), gap(n);
    for (int i = 0; i < n; i++) cin >> first[i] >> gap[i];

    // Sends the buses out one at a time.
    vector<long long> sent(n);
    long long time = 0;
    for (long long bus = 0; bus < k; bus++) {
        int next = -1;
        for (int i = 0; i < n; i++)
            if (sent[i] < m && (next < 0 || first[i] < first[next])) next = i;
        time = first[next];
        first[next] += gap[next];
        sent[next]++;
    }
    cout << time << '\n';
}
