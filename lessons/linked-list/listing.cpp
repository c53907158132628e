#include <bits/stdc++.h>
using namespace std;

struct Node { int value; Node* next; };

void toggle(Node* node, int value) {
    while (node->next && node->next->value < value)
        node = node->next;
    if (node->next && node->next->value == value) {
        Node* gone = node->next;
        node->next = gone->next;
        delete gone;
    } else node->next = new Node{value, node->next};
}

Node* reverse_list(Node* rest) {
    Node* done = nullptr;
    while (rest) {
        Node* after = rest->next;
        rest->next = done;
        done = rest;
        rest = after;
    }
    return done;
}

vector<int> inside(const vector<int>& values) {
    Node* head = new Node{0, nullptr};  // a dummy
    for (int value : values) toggle(head, value);
    head->next = reverse_list(head->next);
    vector<int> found;
    for (Node* node = head->next; node; node = node->next)
        found.push_back(node->value);
    return found;
}
