#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> heights(n);
    for (int& height : heights) cin >> height;

    int changes = 0;
    for (int j = 0; j < n; j++)
        for (int i = 0; i < j; i++)
            if (heights[i] > heights[j]) changes++;
    cout << changes << "\n";
}
