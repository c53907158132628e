#include <algorithm>
#include <fstream>
#include <vector>

std::ifstream fin("input.txt");
std::ofstream fout("output.txt");

int main() {
    std::vector<int> tails;
    for (int x; fin >> x;) {
        auto place = std::lower_bound(tails.begin(), tails.end(), x);
        if (place == tails.end()) tails.push_back(x);
        else *place = x;
        SHOW(tails); SHOW(x);
    }
    fout << tails.size() << '\n';
}
