#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using namespace std;
using namespace __gnu_pbds;
struct Flags { unsigned low : 3; int mid : 5; bool on : 1; };
int main() {
    Flags f{1, -2, false};
    f.mid = -7;
    f.low += 5;
    f.on = f.mid < 0;
    variant<int, string> v = 3;
    v = "text";
    forward_list<int> l{2, 3};
    l.push_front(1);
    basic_string<int> s;
    s += 4; s += 5;
    tree<int, int> m; m[2] = 20; m[1] = 10;
    gp_hash_table<int, int> h; h[5] = 6;
    cout << f.low << f.mid << f.on << get<1>(v) << l.front() << s[1] << m.begin()->second << h[5] << '\n';
}
