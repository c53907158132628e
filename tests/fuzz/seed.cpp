struct Node { int value; Node* next; };
enum Colour { red, black };
template <class T> T twice(T x) { return x + x; }
long long table[3][4];
int main() {
    Node last{2, nullptr}, first{1, &last};
    Colour colour = black;
    auto add = [&](int by) { first.value += by; };
    for (Node* at = &first; at; at = at->next)
        if (colour) add(twice(at->value));
    table[1][2] = first.value;
}
