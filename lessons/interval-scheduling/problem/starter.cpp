#include <bits/stdc++.h>
using namespace std;

struct Talk {
    int start, end;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<Talk> talks(n);
    for (Talk& talk : talks) cin >> talk.start >> talk.end;

    // Print how many talks each speaker can be at.
}
