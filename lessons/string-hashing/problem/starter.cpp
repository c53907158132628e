#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    string beads;
    cin >> n >> k >> beads;

    // Print the number of different designs.
}
