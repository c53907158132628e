#include <bits/stdc++.h>
using namespace std;
const int ROOM = 100001;  // more than the words' total length
int child[ROOM][26], passing[ROOM], ending[ROOM], nodes = 1;

void insert(const string& word) {
    int node = 0;  // the root, so a child of 0 means "no child"
    for (char letter : word) {
        int c = letter - 'a';
        if (child[node][c] == 0)
            child[node][c] = nodes++;
        node = child[node][c];
        passing[node]++;
    }
    ending[node]++;
}

pair<int, int> look_up(const string& text) {
    int node = 0;
    for (char letter : text) {
        node = child[node][letter - 'a'];
        if (node == 0)
            return {0, 0};
    }
    return {passing[node], ending[node]};
}

auto solve(vector<string> words, vector<string> queries) {
    for (const string& word : words)
        insert(word);
    vector<pair<int, int>> answers;
    for (const string& query : queries)
        answers.push_back(look_up(query));
    return answers;
}
