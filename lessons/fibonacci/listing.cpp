#include <bits/stdc++.h>
using namespace std;

long long naive(int n) {
    if (n < 2) return n;
    long long value = naive(n - 1) + naive(n - 2);
    return value;
}

long long memo(int n, vector<long long>& table) {
    if (table[n] == -1) {
        long long value =
            memo(n - 1, table) + memo(n - 2, table);
        table[n] = value;
    }
    return table[n];
}

long long bottom_up(int n, vector<long long>& table) {
    for (int i = 2; i <= n; i++) {
        long long value = table[i - 1] + table[i - 2];
        table[i] = value;
    }
    return table[n];
}

long long fibonacci(int n, const string& method) {
    // table[k] is F(k), or -1 until that is known.
    vector<long long> table = {0, 1};
    table.resize(max(2, n + 1), -1);
    long long value = method == "naive" ? naive(n)
                    : method == "memo"  ? memo(n, table)
                                        : bottom_up(n, table);
    return value;
}
