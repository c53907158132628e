#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, capacity;
    cin >> n >> capacity;
    vector<long long> arrivals(n), lengths(n);
    for (long long& arrival : arrivals) cin >> arrival;
    for (long long& length : lengths) cin >> length;

    // The finishing times of the cars in the yard.
    vector<long long> ring(capacity);
    int head = 0, tail = 0, size = 0;
    long long free_at = 0;
    for (int i = 0; i < n; i++) {
        while (size > 0 && ring[head] <= arrivals[i]) {
            head = (head + 1) % capacity;
            size--;
        }
        if (size == capacity) {
            cout << "-1 ";
            continue;
        }
        free_at = max(free_at, arrivals[i]) + lengths[i];
        ring[tail] = free_at;
        tail = (tail + 1) % capacity;
        size++;
        cout << free_at << ' ';
    }
    cout << '\n';
}
