#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> costs(n);
    for (int post = 1; post < n; post++) cin >> costs[post];

    // Acts out the reshuffle for every order of the abilities.
    vector<int> order(n);
    iota(order.begin(), order.end(), 0);
    long long most = 0;
    do {
        vector<int> people = order;
        long long total = 0;
        for (int top = n - 1; top >= 0; top--)
            for (int post = top; 2 * post + 1 < n;) {
                int child = 2 * post + 1;
                if (child + 1 < n && people[child + 1] > people[child]) child++;
                if (people[post] > people[child]) break;
                swap(people[post], people[child]);
                total += costs[child];
                post = child;
            }
        most = max(most, total);
    } while (next_permutation(order.begin(), order.end()));
    cout << most << '\n';
}
