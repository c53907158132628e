#include <bits/stdc++.h>
using namespace std;
struct Node { int key, height; Node* child[2]; };

int height(Node* node) { return node ? node->height : 0; }

void measure(Node* node) {
    Node *left = node->child[0], *right = node->child[1];
    node->height = 1 + max(height(left), height(right));
}

Node* rotate(Node* node, int side) {  // lifts that side's child
    Node* top = node->child[side];
    node->child[side] = top->child[1 - side];
    top->child[1 - side] = node;
    measure(node);
    measure(top);
    return top;
}

Node* balance(Node* node, int side) {  // that side may be tall
    measure(node);
    Node* tall = node->child[side];
    int other = 1 - side;
    if (height(tall) - height(node->child[other]) < 2)
        return node;
    if (height(tall->child[other]) > height(tall->child[side]))
        node->child[side] = rotate(tall, other);
    return rotate(node, side);
}

Node* insert(Node* node, int key) {
    if (!node) return new Node{key, 1, {nullptr, nullptr}};
    if (key == node->key) return node;
    int side = key < node->key ? 0 : 1;  // left or right
    node->child[side] = insert(node->child[side], key);
    return balance(node, side);
}

vector<int> build(const vector<int>& keys) {
    Node* root = nullptr;
    vector<int> heights;
    for (int key : keys) {
        root = insert(root, key);
        heights.push_back(root->height);
    }
    return heights;
}
