#include <bits/stdc++.h>
using namespace std;

struct Term {
    virtual long long value() const = 0;
    virtual ~Term() {}
};
struct Number : Term {
    long long number;
    Number(long long n) : number(n) {}
    long long value() const override { return number; }
};
struct Operation : Term {
    char sign;
    Term *left, *right;
    Operation(char s, Term* l, Term* r) : sign(s), left(l), right(r) {}
    ~Operation() { delete left; delete right; }
    long long value() const override { return sign == '+' ? left->value() + right->value() : left->value() * right->value(); }
};

int main() {
    stack<Term*> terms;
    stack<string> spelled;
    for (string token; cin >> token;) {
        if (isdigit(token[0])) terms.push(new Number(stoll(token))), spelled.push(token);
        else {
            Term* right = terms.top();
            terms.pop();
            terms.top() = new Operation(token[0], terms.top(), right);
            string last = spelled.top();
            spelled.pop();
            spelled.top() = "[" + spelled.top() + token + last + "]";
        }
        SHOW(spelled);
    }
    cout << spelled.top() << " is " << terms.top()->value() << '\n';
    delete terms.top();
}
