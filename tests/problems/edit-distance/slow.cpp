#include <bits/stdc++.h>
using namespace std;

int main() {
    string gene, strand;
    cin >> gene >> strand;
    int m = gene.size(), n = strand.size(), best = m;

    // Fills a new table for every place where the piece may start.
    vector<int> dist(m + 1), before(m + 1);
    for (int start = 0; start < n; start++) {
        iota(dist.begin(), dist.end(), 0);
        for (int j = start; j < n; j++) {
            swap(dist, before);
            dist[0] = j - start + 1;
            for (int i = 1; i <= m; i++)
                dist[i] = min({before[i - 1] + (gene[i - 1] != strand[j]), before[i] + 1, dist[i - 1] + 1});
            best = min(best, dist[m]);
        }
    }
    cout << best << '\n';
}
