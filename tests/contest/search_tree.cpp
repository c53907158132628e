#include <bits/stdc++.h>
using namespace std;

struct Node {
    int key;
    Node *left, *right;
};

void insert(Node*& node, int key) {
    if (!node) node = new Node{key, nullptr, nullptr};
    else insert(key < node->key ? node->left : node->right, key);
    SHOW(node);
}

void remove_least(Node** link) {
    while ((*link)->left) link = &(*link)->left;
    Node* least = *link;
    *link = least->right;
    printf("%d ", least->key);
    delete least;
}

int main() {
    Node* root = nullptr;
    for (int key : {5, 2, 8, 3, 1, 9}) insert(root, key);
    for (int round = 0; round < 4; round++) {
        remove_least(&root);
        insert(root, round * 3);
        SHOW(root);
    }
}
