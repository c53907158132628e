#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    long long m;
    string digits;
    cin >> n >> q >> m >> digits;
    while (q--) {
        int place, digit, first, last;
        cin >> place >> digit >> first >> last;
        digits[place - 1] = '0' + digit;
        // Reads every digit of the stretch.
        long long value = 0;
        for (int i = first - 1; i < last; i++) value = (value * 10 + digits[i] - '0') % m;
        cout << value << '\n';
    }
}
