#include <bits/stdc++.h>
using namespace std;
using Tree = pair<long long, int>;  // its weight and its root

void label(int node, string path, vector<vector<int>>& children,
           vector<string>& codes) {
    if (children[node].empty()) {
        codes[node] = path;
    } else {
        label(children[node][0], path + "0", children, codes);
        label(children[node][1], path + "1", children, codes);
    }
}

// Symbol i occurs values[i] times, and is the leaf i.
vector<string> huffman(const vector<int>& values) {
    vector<vector<int>> children;
    priority_queue<Tree, vector<Tree>, greater<>> forest;
    for (int weight : values) {
        forest.emplace(weight, children.size());
        children.push_back({});
    }
    while (forest.size() > 1) {
        auto [left_weight, left] = forest.top();
        forest.pop();
        auto [right_weight, right] = forest.top();
        forest.pop();
        long long weight = left_weight + right_weight;
        forest.emplace(weight, children.size());
        children.push_back({left, right});
    }
    vector<string> codes(values.size());
    label(children.size() - 1, "", children, codes);
    return codes;
}
