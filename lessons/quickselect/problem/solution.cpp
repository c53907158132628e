#include <bits/stdc++.h>
using namespace std;

// How many buses of one line leave before a time.
long long buses_before(long long time, long long first, long long gap, long long count) {
    return clamp((time - first + gap - 1) / gap, 0LL, count);
}

long long sum(const vector<long long>& numbers) {
    return accumulate(numbers.begin(), numbers.end(), 0LL);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    long long m, k;
    cin >> n >> m >> k;
    vector<long long> first(n), gap(n);
    for (int i = 0; i < n; i++) cin >> first[i] >> gap[i];

    mt19937_64 generator(chrono::steady_clock::now().time_since_epoch().count());
    vector<long long> counts(n, m), smaller(n), at_most(n);
    while (true) {
        // Every remaining bus is as likely to be the pivot.
        long long bus = uniform_int_distribution<long long>(0, sum(counts) - 1)(generator);
        int line = 0;
        while (bus >= counts[line]) {
            bus -= counts[line];
            line++;
        }
        long long pivot = first[line] + gap[line] * bus;
        for (int i = 0; i < n; i++) {
            smaller[i] = buses_before(pivot, first[i], gap[i], counts[i]);
            at_most[i] = buses_before(pivot + 1, first[i], gap[i], counts[i]);
        }
        if (k <= sum(smaller)) {
            counts = smaller;
        } else if (k > sum(at_most)) {
            k -= sum(at_most);
            for (int i = 0; i < n; i++) {
                first[i] += gap[i] * at_most[i];
                counts[i] -= at_most[i];
            }
        } else {
            cout << pivot << '\n';
            return 0;
        }
    }
}
