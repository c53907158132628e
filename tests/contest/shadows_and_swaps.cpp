#include <bits/stdc++.h>
using namespace std;
int x = 1;

void rotate_three(int& a, int& b, int& c) {
    tie(a, b, c) = make_tuple(b, c, a);
    SHOW(a); SHOW(c);
}

vector<int> evens(vector<int> all, bool none) {
    if (none) return {};
    all.erase(remove_if(all.begin(), all.end(), [](int n) { return n % 2; }), all.end());
    SHOW(all);
    return all;
}

int main() {
    SHOW(x);
    vector<int> previous{1}, current;
    for (int x = 1; x < 7; x++) {
        current.assign(x + 1, 1);
        for (int i = 1; i < x; i++) {
            int x = previous[i - 1] + previous[i];
            current[i] = x;
            SHOW(x);
        }
        swap(previous, current);
        SHOW(x); SHOW(previous); SHOW(current);
    }
    int y = 2;
    {
        int& y = previous[2];
        rotate_three(x, y, previous[3]);
        SHOW(y); SHOW(x);
    }
    SHOW(y); SHOW(previous);
    int order[4] = {2, 0, 3, 1};
    do {
        SHOW(order);
    } while (next_permutation(order, order + 4));
    for (int n : evens(previous, false)) cout << n << ' ';
    cout << x << ' ' << y << '\n';
}
