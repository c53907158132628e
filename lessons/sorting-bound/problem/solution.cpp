#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n;
        int a, b;
        cin >> n >> a >> b;
        // most[c] is how many possibilities c coins can tell apart.
        vector<long long> most = {1};
        int budget = 0;
        while (most[budget] < n) {
            budget++;
            if (budget < max(a, b))
                most.push_back(1);
            else
                most.push_back(most[budget - a] + most[budget - b]);
        }
        cout << budget << '\n';
    }
}
