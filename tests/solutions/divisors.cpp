#include <bits/stdc++.h>
using namespace std;
static char buf[1 << 21];
array<int, 1000001> spf;
int main() {
    for (long i = 2; i < ssize(spf); i++) if (!spf[i]) for (long j = i; j < ssize(spf); j += i) if (!spf[j]) spf[j] = i;
    fread(buf, 1, sizeof buf - 1, stdin);
    char* p = buf;
    string out;
    for (int t = strtol(p, &p, 10); t--;) {
        map<int, int> e;
        for (int x = strtol(p, &p, 10); x > 1; x /= spf[x]) e[spf[x]]++;
        int d = 1;
        for (const auto& kv : e) d *= kv.second + 1;
        out += to_string(d) + '\n';
    }
    fwrite(out.data(), 1, out.size(), stdout);
    cerr << 1.0 * clock() / CLOCKS_PER_SEC << "s\n";
}
