#include <bits/stdc++.h>
using namespace std;
bitset<100001> can(1);
int main() {
    ifstream fin("money.in");
    int n; fin >> n;
    while (n--) { int x; fin >> x; can |= can << x; }
    cout << can.count() - 1 << "\n";
    for (int i = can._Find_next(0); i < can.size(); i = can._Find_next(i)) cout << i << "\n";
}
