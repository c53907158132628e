#include <bits/stdc++.h>
using namespace std;
using Table = vector<vector<long long>>;
const long long INF = 1e18;  // no such path

// best[mask][last]: the shortest path from city 0 to last
// that visits exactly the cities of mask, once each.
Table fill_table(const Table& dist) {
    int n = dist.size();
    Table best(1 << n, vector<long long>(n, INF));
    best[1][0] = 0;
    for (int mask = 3; mask < (1 << n); mask += 2)
        for (int last = 1; last < n; last++)
            if (mask & (1 << last)) {
                int rest = mask ^ (1 << last);
                for (int prev = 0; prev < n; prev++) {
                    long long path =
                        best[rest][prev] + dist[prev][last];
                    if (path < best[mask][last])
                        best[mask][last] = path;
                }
            }
    return best;
}

long long shortest_tour(const Table& dist) {
    Table best = fill_table(dist);
    int full = (1 << dist.size()) - 1;
    long long shortest = INF;
    for (int end = 0; end < (int)dist.size(); end++) {
        long long tour = best[full][end] + dist[end][0];
        shortest = min(shortest, tour);
    }
    return shortest;
}
