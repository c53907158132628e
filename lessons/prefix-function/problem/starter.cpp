#include <bits/stdc++.h>
using namespace std;

int main() {
    int m, n;
    string song, recording;
    cin >> m >> n >> song >> recording;

    // Print the number of tries.
}
