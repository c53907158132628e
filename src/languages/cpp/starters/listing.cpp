#include <bits/stdc++.h>
using namespace std;

vector<int> bubble_sort(vector<int> values) {
    for (int end = (int)values.size() - 1; end > 0; end--)
        for (int i = 0; i < end; i++)
            if (values[i] > values[i + 1])
                swap(values[i], values[i + 1]);
    return values;
}
