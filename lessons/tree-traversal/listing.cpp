#include <bits/stdc++.h>
using namespace std;
using List = vector<int>;
using Edges = vector<pair<int, int>>;
using Answer = tuple<List, List, List, List>;

vector<List> graph;
List preorder, postorder, enter, leave;

void visit(int u, int parent) {
    // The clock is the number of vertices entered so far.
    enter[u] = preorder.size();
    preorder.push_back(u);
    for (int v : graph[u]) {
        if (v != parent)
            visit(v, u);
    }
    leave[u] = preorder.size();
    postorder.push_back(u);
}

Answer traverse(int n, const Edges& edges, int root) {
    graph.resize(n);
    for (auto [a, b] : edges) {
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    enter.assign(n, -1);
    leave.assign(n, -1);
    visit(root, -1);
    return {preorder, postorder, enter, leave};
}
