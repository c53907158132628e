#include <bits/stdc++.h>
using namespace std;
struct Node { Node* to[2] = {}; };
int main() {
    int n, best = 0; cin >> n;
    auto root = new Node();
    for (int x; cin >> x;) {
        Node *p = root, *q = root;
        int got = 0;
        for (int b = 29; ~b; b--) {
            int c = x >> b & 1;
            if (!p->to[c]) p->to[c] = new Node;
            p = p->to[c];
            if (q->to[!c]) got |= 1 << b, q = q->to[!c]; else q = q->to[c];
        }
        best = max(best, got);
    }
    cout << best << endl;
}
