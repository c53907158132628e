#include <bits/stdc++.h>
using namespace std;

int n, m;
bool feud[16][16], seated[16];

// Tries every seating, one chair at a time.
long long seat(int chair, int last) {
    if (chair == n) return !feud[last][1];
    long long count = 0;
    for (int next = 2; next <= n; next++)
        if (!seated[next] && !feud[last][next]) {
            seated[next] = true;
            count += seat(chair + 1, next);
            seated[next] = false;
        }
    return count;
}

int main() {
    cin >> n >> m;
    for (int a, b; m-- && cin >> a >> b;) feud[a][b] = feud[b][a] = true;
    cout << seat(1, 1) << '\n';
}
