#include <bits/stdc++.h>
using namespace std;
int memo[60][120], weight[60], value[60], n;

int best(int i, int room) {
    if (i == n) return 0;
    int& answer = memo[i][room];
    if (answer != -1) return answer;
    answer = best(i + 1, room);
    if (weight[i] <= room) answer = max(answer, value[i] + best(i + 1, room - weight[i]));
    SHOW(answer);
    return answer;
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int room;
        cin >> n >> room;
        for (int i = 0; i < n; i++) cin >> weight[i] >> value[i];
        memset(memo, -1, sizeof memo);
        SHOW(memo);
        cout << best(0, room) << "\n";
        SHOW(memo); SHOW(weight);
    }
}
