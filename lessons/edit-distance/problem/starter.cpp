#include <bits/stdc++.h>
using namespace std;

int main() {
    string gene, strand;
    cin >> gene >> strand;

    // Print the least number of edits.
}
