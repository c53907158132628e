#include <bits/stdc++.h>
using namespace std;
using Hash = long long;
using List = vector<Hash>;
using Queries = vector<tuple<int, int, int>>;

Hash window_hash(const List& prefix, const List& power,
                 int start, int length, Hash mod) {
    // Take away what the letters before start have become.
    Hash shifted = prefix[start] * power[length] % mod;
    return (prefix[start + length] - shifted + mod) % mod;
}

auto hash_windows(const string& text, const Queries& queries,
                  Hash base, Hash mod) {
    // prefix[i] is the hash of the first i letters.
    int n = text.size();
    List prefix(n + 1, 0);
    List power(n + 1, 1);
    for (int i = 0; i < n; i++) {
        int digit = text[i] - 'a' + 1;
        prefix[i + 1] = (prefix[i] * base + digit) % mod;
        power[i + 1] = power[i] * base % mod;
    }

    // Windows with different hashes are surely different.
    vector<pair<Hash, Hash>> answers;
    for (auto [a, b, length] : queries) {
        Hash first = window_hash(prefix, power, a, length, mod);
        Hash second =
            window_hash(prefix, power, b, length, mod);
        answers.push_back({first, second});
    }
    return answers;
}
