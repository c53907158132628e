#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

vector<int> prefix_function(const string& s) {
    vector<int> border(s.size());
    for (size_t i = 1; i < s.size(); i++) {
        int j = border[i - 1];
        while (j > 0 && s[i] != s[j]) j = border[j - 1];
        border[i] = j + (s[i] == s[j]);
    }
    SHOW(s); SHOW(border);
    return border;
}

int main() {
    string pattern, line, word, all;
    getline(cin, pattern);
    getline(cin, line);
    stringstream words(line);
    while (words >> word) {
        word[0] = tolower(word[0]);
        all += word;
        SHOW(word); SHOW(all);
    }
    vector<int> border = prefix_function(pattern + "|" + all);
    for (int i = 0; i < (int)border.size(); i++)
        if (border[i] == (int)pattern.size()) cout << i - 2 * pattern.size() << " ";
    all.erase(3);
    all.shrink_to_fit();
    string greeting = "سلام دنیا";
    SHOW(all); SHOW(greeting); SHOW(border);
    cout << greeting << endl;
}
