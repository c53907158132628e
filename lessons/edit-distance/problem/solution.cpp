#include <bits/stdc++.h>
using namespace std;

int main() {
    string gene, strand;
    cin >> gene >> strand;
    int m = gene.size();
    int n = strand.size();

    // dist[j]: the fewest edits from the gene so far to a piece
    // that ends after j letters. The piece may start anywhere.
    vector<int> dist(n + 1, 0);
    for (int i = 1; i <= m; i++) {
        vector<int> above = dist;
        dist[0] = i;
        for (int j = 1; j <= n; j++) {
            int cost = gene[i - 1] == strand[j - 1] ? 0 : 1;
            dist[j] = min({above[j - 1] + cost, above[j] + 1, dist[j - 1] + 1});
        }
    }
    cout << *min_element(dist.begin(), dist.end()) << '\n';
}
