#include <bits/stdc++.h>
using namespace std;

class Cache {
    unordered_map<int, list<pair<int, string>>::iterator> where;

  public:
    list<pair<int, string>> recent;
    static int misses;

    optional<string> get(int key) {
        if (!where.contains(key)) return misses++, nullopt;
        recent.splice(recent.begin(), recent, where[key]);
        return recent.front().second;
    }
    void put(int key, string value) {
        if (recent.size() == 3) where.erase(recent.back().first), recent.pop_back();
        recent.emplace_front(key, move(value));
        where[key] = recent.begin();
    }
};
int Cache::misses = 0;

int main() {
    Cache cache;
    unordered_set<int> asked;
    for (int key : {1, 2, 3, 1, 4, 2, 1, 5, 4}) {
        optional<string> found = cache.get(key);
        if (!found) cache.put(key, string(key * 4, 'a' + key));
        asked.insert(key);
        SHOW(found); SHOW(cache.recent); SHOW(asked);
        cout << found.value_or("-") << ' ';
    }
    cout << Cache::misses << '\n';
}
