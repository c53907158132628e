#include <bits/stdc++.h>
using namespace std;
using List = vector<long long>;

const long long MOD = 1000000007;

List window_hashes(const string& text, int k, long long base) {
    int n = text.size();
    List prefix(n + 1, 0), power(n + 1, 1), hashes;
    for (int i = 0; i < n; i++) {
        prefix[i + 1] = (prefix[i] * base + text[i]) % MOD;
        power[i + 1] = power[i] * base % MOD;
    }
    for (int i = 0; i + k <= n; i++) {
        long long shifted = prefix[i] * power[k] % MOD;
        hashes.push_back((prefix[i + k] - shifted + MOD) % MOD);
    }
    return hashes;
}

int main() {
    int n, k;
    string beads;
    cin >> n >> k >> beads;

    // A set compares every pair, so one hash is not enough.
    // Two are packed into each number.
    string reversed(beads.rbegin(), beads.rend());
    List forward(n - k + 1, 0), turned(n - k + 1, 0);
    mt19937 generator(random_device{}());
    for (int round = 0; round < 2; round++) {
        long long base = 256 + generator() % (MOD - 256);
        List ahead = window_hashes(beads, k, base);
        List back = window_hashes(reversed, k, base);
        for (int i = 0; i + k <= n; i++) {
            forward[i] = forward[i] * MOD + ahead[i];
            turned[i] = turned[i] * MOD + back[n - k - i];
        }
    }

    set<long long> designs;
    for (int i = 0; i + k <= n; i++) designs.insert(min(forward[i], turned[i]));
    cout << designs.size() << '\n';
}
