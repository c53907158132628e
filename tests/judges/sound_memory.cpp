// Nothing here misuses memory, though much of it looks as if it might.
#include <bits/stdc++.h>
using namespace std;
int freed;
struct Item {
    char tag; long long weight; vector<int> parts;
    Item(int w = 1) : tag('a') { set(w); }
    Item(const Item& other) : tag(other.tag), parts(other.parts) { set(other.weight); }
    Item& operator=(const Item&) = default;
    ~Item() { freed += weight > 0; }
    void set(int w) { weight = w; parts.push_back(w); }
    bool operator<(const Item& other) const { return weight < other.weight; }
};
struct Node { int key; Node *left = nullptr, *right = nullptr; Node(int k) : key(k) {} };
int sum(const int* from, const int* to) { int s = 0; while (from != to) s += *from++; return s; }
int shifted[21], *centre = shifted + 10, grid[3][4];
int main() {
    vector<Item> items;
    items.reserve(4);
    for (int i = 5; i > 0; i--) items.emplace_back(i);
    items.resize(7);
    items.insert(items.begin() + 1, Item(9));
    sort(items.begin(), items.end());
    items.pop_back();
    deque<Item> line(2);
    line.emplace_front(3);
    vector<vector<int>> graph(3);
    for (auto [a, b] : vector<array<int, 2>>{{0, 1}, {1, 2}}) graph[a].push_back(b);
    for (int i = -10; i <= 10; i++) centre[i] = i;
    int local[5] = {1, 2, 3, 4, 5}, *end = local + 5, n = 3;
    int varying[n], other[n];
    for (int i = 0; i < n; i++) varying[i] = other[i] = end[-1 - i];
    fill(&grid[0][0], &grid[0][0] + 12, 2);
    memset(grid[1], 0, sizeof grid[1]);
    string text = "ab";
    for (const char* at = text.c_str(); *at; at++) cout << *at;
    for (int round = 0; round < 3; round++) {
        Node* root = new Node(round);
        root->left = new Node(7);
        cout << root->left->key;
        delete root->left;
        delete root;
    }
    set<int> keys{1, 2, 3};
    for (auto at = keys.begin(); at != keys.end();) at = *at % 2 ? keys.erase(at) : next(at);
    int* grown = (int*)malloc(8);
    grown = (int*)realloc(grown, 400);
    grown[99] = 4;
    cout << ' ' << items.back().weight << line[0].weight << sum(local, end) << sum(varying, varying + n) << other[2]
         << sum(*grid, *grid + 4) << centre[-10] << text[2] + 0 << *keys.begin() << grown[99] << "xyz"[n - 1] << '\n';
    free(grown);
}
