#include <bits/stdc++.h>
using namespace std;

// Follows the water anew from each boulder.
int main() {
    int n, m;
    cin >> n >> m;
    int width = m + 2;
    string farm(width, '+');
    for (int r = 0; r < n; r++) {
        string line;
        cin >> line;
        farm += "+" + line + "+";
    }
    farm += string(width, '+');
    int best = count(farm.begin(), farm.end(), '#') ? 0 : n * m;
    vector<int> wet(farm.size(), -1);
    for (int well = 0; well < (int)farm.size(); well++) {
        if (farm[well] != '#') continue;
        vector<int> found = {well};
        for (size_t at = 0; at < found.size(); at++)
            for (int move : {-width, 1, width, -1}) {
                int next = found[at] + move;
                if (farm[next] == '.' && wet[next] != well) {
                    wet[next] = well;
                    found.push_back(next);
                }
            }
        best = max(best, (int)found.size());
    }
    cout << best << '\n';
}
