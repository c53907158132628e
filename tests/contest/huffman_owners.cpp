#include <bits/stdc++.h>
using namespace std;

struct Tree {
    int weight;
    shared_ptr<Tree> zero, one;
};

struct Heavier {
    bool operator()(const shared_ptr<Tree>& a, const shared_ptr<Tree>& b) const { return a->weight > b->weight; }
};

int main() {
    priority_queue<shared_ptr<Tree>, vector<shared_ptr<Tree>>, Heavier> forest;
    for (int weight : {45, 13, 12, 16, 9, 5}) forest.push(make_shared<Tree>(Tree{weight, nullptr, nullptr}));
    auto cost = make_unique<pair<int, int>>(0, 0);
    while (forest.size() > 1) {
        auto a = forest.top();
        forest.pop();
        auto b = forest.top();
        forest.pop();
        forest.push(make_shared<Tree>(Tree{a->weight + b->weight, a, b}));
        cost->first += a->weight + b->weight;
        SHOW(forest); SHOW(cost); SHOW(a);
    }
    cout << cost->first << '\n';
}
