#include <bits/stdc++.h>
using namespace std;

map<char, char> OPENER = {{')', '('}, {']', '['}, {'}', '{'}};

int first_error(const string& text) {
    int n = text.size();
    vector<int> stack;  // indexes of the openers that wait
    for (int i = 0; i < n; i++) {
        if (text[i] == '(' || text[i] == '[' || text[i] == '{')
            stack.push_back(i);
        else if (!stack.empty() &&
                 text[stack.back()] == OPENER[text[i]])
            stack.pop_back();
        else
            return i;
    }
    if (!stack.empty()) return n;  // the text ends too soon
    return -1;
}
