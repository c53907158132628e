#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, length;
    cin >> n >> length;
    vector<int> marks(n);
    for (int& mark : marks) cin >> mark;

    // Print the least number of coins.
}
