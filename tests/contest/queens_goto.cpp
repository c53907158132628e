#include <stdio.h>
#include <stdlib.h>

enum Verdict { SAFE, ATTACKED };
int n = 5, *column;

Verdict judge(int row) {
    static int calls = 0;
    calls++;
    for (register int above = 0; above < row; above++)
        switch (abs(column[above] - column[row])) {
            case 0:
                return ATTACKED;
            default:
                if (abs(column[above] - column[row]) == row - above) return ATTACKED;
        }
    return SAFE;
}

int main() {
    column = (int*)calloc(n, sizeof(int));
    int row = 0, found = 0;
    column[0] = -1;
next:
    do column[row]++;
    while (column[row] < n && judge(row) == ATTACKED);
    SHOW(row); SHOW(found);
    if (column[row] == n) row--;
    else if (row == n - 1) found++;
    else column[++row] = -1;
    if (row >= 0) goto next;
    printf("%d\n", found);
    free(column);
}
