#include <bits/stdc++.h>
using namespace std;
using List = vector<string>;

// The order "BCA" says that B < C < A.
List all_orders(string items) {
    List all = {items};
    while (next_permutation(items.begin(), items.end()))
        all.push_back(items);
    return all;
}

pair<List, int> adversary(string items, List questions) {
    List orders = all_orders(items);
    List answers;
    for (string question : questions) {
        // The sorter asks: is x < y?
        char x = question[0], y = question[1];
        List yes, no;
        for (string order : orders) {
            if (order.find(x) < order.find(y))
                yes.push_back(order);
            else
                no.push_back(order);
        }
        if (yes.size() >= no.size()) {
            orders = yes;
            answers.push_back(string{x, '<', y});
        } else {
            orders = no;
            answers.push_back(string{y, '<', x});
        }
    }
    return {answers, (int)orders.size()};
}
