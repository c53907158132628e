#include <bits/stdc++.h>
using namespace std;

int best[105][1005];

int main() {
    int n, room;
    cin >> n >> room;
    for (int i = 1; i <= n; i++) {
        int weight, value;
        cin >> weight >> value;
        for (int w = 0; w <= room; w++)
            if (w < weight)
                best[i][w] = best[i - 1][w];
            else
                best[i][w] = max(best[i - 1][w],
                                 best[i - 1][w - weight] + value);
    }
    cout << best[n][room] << '\n';
}
