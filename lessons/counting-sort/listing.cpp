#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;

// Sorts by one digit. For the tens, unit is 10.
List counting_sort(const List& values, long long unit) {
    int n = values.size();
    List count(10, 0);
    for (int i = 0; i < n; i++) {
        int digit = values[i] / unit % 10;
        count[digit]++;
    }
    // place[digit] is where the next such item goes.
    List place(10, 0);
    for (int digit = 1; digit < 10; digit++)
        place[digit] = place[digit - 1] + count[digit - 1];
    List result(n, 0);
    for (int i = 0; i < n; i++) {
        int digit = values[i] / unit % 10;
        result[place[digit]] = values[i];
        place[digit]++;
    }
    return result;
}

List radix_sort(List values) {
    int largest = 0;
    for (int value : values) largest = max(largest, value);
    long long unit = 1;
    while (unit <= largest) {
        values = counting_sort(values, unit);
        unit *= 10;
    }
    return values;
}
