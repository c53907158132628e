#include <bits/stdc++.h>
using namespace std;

int k, a, b;

int main() {
    int m;
    cin >> m >> k >> a >> b;
    vector<long long> heaps(m);
    for (long long& n : heaps) cin >> n;

    // Print the least cost for each heap.
}
