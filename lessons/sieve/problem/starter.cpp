#include <bits/stdc++.h>
using namespace std;

int main() {
    long long low, high;
    cin >> low >> high;
    // Print how many of the numbers make the show impossible.
}
