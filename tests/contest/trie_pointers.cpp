#include <bits/stdc++.h>
using namespace std;

struct Trie {
    int words = 0;
    map<char, Trie*> next;
};

int main() {
    Trie* root = new Trie();
    string word;
    while (cin >> word) {
        Trie* node = root;
        for (char c : word) {
            if (!node->next.count(c)) node->next[c] = new Trie();
            node = node->next[c];
        }
        cout << ++node->words << ' ' << node->next.size() << '\n';
        SHOW(root); SHOW(node);
    }
}
