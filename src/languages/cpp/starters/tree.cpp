#include <iostream>
using namespace std;

struct Node {
    int key;
    Node *left = nullptr, *right = nullptr;
};

Node* insert(Node* node, int key) {
    if (!node) return new Node{key};
    if (key < node->key)
        node->left = insert(node->left, key);
    else
        node->right = insert(node->right, key);
    return node;
}

int main() {
    Node* root = nullptr;
    for (int key; cin >> key;)
        root = insert(root, key);
    cout << root->key << '\n';
}
