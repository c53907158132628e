#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;
// k letters of the pattern match. How many after letter?
int extend(const string& pattern, const List& border, int k,
           char letter) {
    while (k > 0 && pattern[k] != letter)
        k = border[k - 1];
    if (pattern[k] == letter)
        k++;
    return k;
}
// border[i]: the longest border of letters 0 to i.
List prefix_function(const string& pattern) {
    List border(pattern.size(), 0);
    for (int i = 1; i < (int)pattern.size(); i++) {
        int length = border[i - 1];
        length = extend(pattern, border, length, pattern[i]);
        border[i] = length;
    }
    return border;
}
List find_all(const string& text, const string& pattern) {
    List border = prefix_function(pattern);
    List starts;
    int matched = 0;
    for (int i = 0; i < (int)text.size(); i++) {
        matched = extend(pattern, border, matched, text[i]);
        if (matched == (int)pattern.size()) {
            starts.push_back(i + 1 - matched);
            matched = border[matched - 1];
        }
    }
    return starts;
}
