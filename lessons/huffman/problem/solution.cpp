#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<long long> bars(n);
    for (long long& weight : bars) cin >> weight;

    // Bars that weigh nothing let every melt take exactly k.
    while ((bars.size() - 1) % (k - 1) != 0) bars.push_back(0);

    priority_queue<long long, vector<long long>, greater<>> heap;
    for (long long weight : bars) heap.push(weight);
    long long fuel = 0;
    while (heap.size() > 1) {
        long long weight = 0;
        for (int i = 0; i < k; i++) {
            weight += heap.top();
            heap.pop();
        }
        fuel += weight;
        heap.push(weight);
    }
    cout << fuel << '\n';
}
