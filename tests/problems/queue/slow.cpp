#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, capacity;
    cin >> n >> capacity;
    vector<long long> arrivals(n), lengths(n);
    for (long long& arrival : arrivals) cin >> arrival;
    for (long long& length : lengths) cin >> length;

    // Looks at every car in the yard at each arrival.
    vector<long long> yard;
    for (int i = 0; i < n; i++) {
        vector<long long> staying;
        for (long long finish : yard)
            if (finish > arrivals[i]) staying.push_back(finish);
        yard = staying;
        if ((int)yard.size() == capacity) {
            cout << "-1 ";
            continue;
        }
        yard.push_back((yard.empty() ? arrivals[i] : yard.back()) + lengths[i]);
        cout << yard.back() << ' ';
    }
    cout << '\n';
}
