#include <bits/stdc++.h>
using namespace std;

int main() {
    long long low, high, impossible = 0;
    cin >> low >> high;
    // Every size of square, on every number.
    for (long long drones = low; drones <= high; drones++) {
        long long side = 2;
        while (side * side <= drones && drones % (side * side) != 0) side++;
        impossible += side * side > drones;
    }
    cout << impossible << '\n';
}
