#include <bits/stdc++.h>
using namespace std;

struct Node {
    int key, height, size;
    long long cost;
    Node* child[2];
};

// One node stands for every empty subtree, so none needs a test.
Node* const EMPTY = new Node{};

void measure(Node* node) {
    Node *left = node->child[0], *right = node->child[1];
    node->height = 1 + max(left->height, right->height);
    node->size = 1 + left->size + right->size;
    node->cost = node->size + left->cost + right->cost;
}

Node* rotate(Node* node, int side) {
    Node* top = node->child[side];
    node->child[side] = top->child[1 - side];
    top->child[1 - side] = node;
    measure(node);
    measure(top);
    return top;
}

Node* insert(Node* node, int key) {
    if (node == EMPTY) return new Node{key, 1, 1, 1, {EMPTY, EMPTY}};
    if (key == node->key) return node;
    int side = key < node->key ? 0 : 1;
    int other = 1 - side;
    Node* tall = insert(node->child[side], key);
    node->child[side] = tall;
    measure(node);
    if (tall->height - node->child[other]->height < 2) return node;
    if (tall->child[other]->height > tall->child[side]->height)
        node->child[side] = rotate(tall, other);
    return rotate(node, side);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> numbers(n);
    for (int& key : numbers) cin >> key;

    Node* root = EMPTY;
    for (int i = 0; i < n; i++) {
        root = insert(root, numbers[i]);
        cout << root->cost << (i + 1 < n ? ' ' : '\n');
    }
}
