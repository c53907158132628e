#include <bits/stdc++.h>
using namespace std;
struct Node { int key; Node *left, *right; };

Node* update(Node* node, int key, bool keep) {
    if (!node && !keep) return nullptr;
    if (!node) return new Node{key, nullptr, nullptr};
    if (key < node->key)
        node->left = update(node->left, key, keep);
    else if (key > node->key)
        node->right = update(node->right, key, keep);
    else if (!keep) {
        if (!node->left) return node->right;
        if (!node->right) return node->left;
        Node* successor = node->right;
        while (successor->left) successor = successor->left;
        node->key = successor->key;
        node->right = update(node->right, node->key, false);
    }
    return node;
}

bool contains(Node* node, int key) {
    while (node && node->key != key)
        node = key < node->key ? node->left : node->right;
    return node != nullptr;
}
vector<bool> look_up(vector<int> changes, vector<int> wanted) {
    Node* root = nullptr;
    for (int change : changes)  // 40 inserts, and -40 deletes
        root = update(root, abs(change), change > 0);
    vector<bool> found;
    for (int key : wanted) found.push_back(contains(root, key));
    return found;
}
