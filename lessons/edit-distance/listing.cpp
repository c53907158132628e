#include <bits/stdc++.h>
using namespace std;
using Table = vector<vector<int>>;
// dist[i][j]: the fewest edits from i letters of a to j of b.
Table fill_table(const string& a, const string& b) {
    Table dist(a.size() + 1, vector<int>(b.size() + 1));
    for (int i = 0; i <= (int)a.size(); i++)
        for (int j = 0; j <= (int)b.size(); j++)
            if (i == 0 || j == 0) dist[i][j] = i + j;
            else {
                int cost = a[i - 1] == b[j - 1] ? 0 : 1;
                dist[i][j] = min({dist[i - 1][j - 1] + cost,
                    dist[i - 1][j] + 1, dist[i][j - 1] + 1});
            }
    return dist;
}

string walk_back(string a, string b, const Table& dist) {
    string edits;  // each is Keep, Replace, Delete or Insert
    for (int i = a.size(), j = b.size(); i > 0 || j > 0;) {
        bool above = i > 0 && dist[i][j] == dist[i - 1][j] + 1;
        bool left = j > 0 && dist[i][j] == dist[i][j - 1] + 1;
        if (above) edits = 'D' + edits;
        else if (left) edits = 'I' + edits;
        else edits = (a[i - 1] == b[j - 1] ? 'K' : 'R') + edits;
        if (edits[0] != 'I') i--;  // it used a letter of a
        if (edits[0] != 'D') j--;  // it used a letter of b
    }
    return edits;
}

auto edit_distance(const string& a, const string& b) {
    Table dist = fill_table(a, b);
    return pair(dist.back().back(), walk_back(a, b, dist));
}
