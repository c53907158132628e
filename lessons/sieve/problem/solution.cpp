#include <bits/stdc++.h>
using namespace std;

int main() {
    long long low, high;
    cin >> low >> high;
    // crossed[i] is about the number low + i.
    vector<bool> crossed(high - low + 1, false);
    for (long long side = 2; side * side <= high; side++) {
        long long square = side * side;
        long long multiple = (low + square - 1) / square * square;
        while (multiple <= high) {
            crossed[multiple - low] = true;
            multiple += square;
        }
    }
    cout << count(crossed.begin(), crossed.end(), false) << '\n';
}
