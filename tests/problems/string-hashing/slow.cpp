#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    string beads;
    cin >> n >> k >> beads;

    // Compares each piece with every earlier one, both ways round.
    int designs = 0;
    for (int i = 0; i + k <= n; i++) {
        bool is_new = true;
        for (int j = 0; j < i && is_new; j++) {
            int ahead = 0, back = 0;
            while (ahead < k && beads[i + ahead] == beads[j + ahead]) ahead++;
            while (back < k && beads[i + back] == beads[j + k - 1 - back]) back++;
            is_new = ahead < k && back < k;
        }
        designs += is_new;
    }
    cout << designs << '\n';
}
