#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, tea, limit;
    cin >> n >> tea >> limit;
    vector<int> weights(n);
    for (int& weight : weights) cin >> weight;

    // Print the least number of weights, or -1.
}
