#include <bits/stdc++.h>
using namespace std;
using Table = vector<vector<int>>;
// best[i][j]: the LCS length for i letters of a and j of b.
Table fill_table(const string& a, const string& b) {
    Table best(a.size() + 1, vector<int>(b.size() + 1));
    for (int i = 1; i <= (int)a.size(); i++)
        for (int j = 1; j <= (int)b.size(); j++)
            if (a[i - 1] == b[j - 1])
                best[i][j] = best[i - 1][j - 1] + 1;
            else
                best[i][j] =
                    max(best[i - 1][j], best[i][j - 1]);
    return best;
}

string walk_back(string a, string b, const Table& best) {
    string common;
    int i = a.size(), j = b.size();
    while (i > 0 && j > 0)
        if (a[i - 1] == b[j - 1]) {
            common = a[i - 1] + common;
            i--;
            j--;
        } else if (best[i - 1][j] >= best[i][j - 1])
            i--;  // on a tie, go up
        else j--;
    return common;
}

auto lcs(const string& a, const string& b) {
    Table best = fill_table(a, b);
    string common = walk_back(a, b, best);
    return pair(best[a.size()][b.size()], common);
}
