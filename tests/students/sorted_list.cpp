#include <iostream>
using namespace std;

struct node {
    int data;
    node* next;
};

node* head = NULL;

void add(int x) {
    node* temp = new node;
    temp->data = x;
    temp->next = NULL;
    if (head == NULL || head->data > x) {
        temp->next = head;
        head = temp;
        return;
    }
    node* p = head;
    while (p->next != NULL && p->next->data < x) p = p->next;
    temp->next = p->next;
    p->next = temp;
}

int main() {
    int x;
    while (cin >> x) add(x);
    for (node* p = head; p != NULL; p = p->next) cout << p->data << " ";
}
