// Does what its input's seed dictates to one container of each kind, and shows each after every change.
#include <bits/stdc++.h>
using namespace std;

mt19937 generator;
#define PICK(n) int(generator() % (n))
#define AT(c) next((c).begin(), PICK((c).size()))

struct Cell { int count; short mark; };
vector<int> a, b;
vector<string> words;
vector<vector<short>> rows;
vector<Cell> cells;
deque<long long> ring, other_ring;
deque<array<int, 100>> blocks;
list<int> chain, other_chain;
set<char> letters, other_letters;
map<int, vector<int>> groups, other_groups;
multimap<string, int> names;
unordered_map<int, long long> table, other_table;
string text;
vector<bool> flags;
Cell pool[2100];
char bytes[700];

int main() {
    unsigned seed, rounds;
    cin >> seed >> rounds;
    generator.seed(seed);
    while (rounds--) {
        int n = PICK(40), kind = PICK(12), how = PICK(8);
        if (kind == 0) {
            if (how == 0) a.assign(n * 5, n);
            if (how == 1) a.resize(n * 4);
            if (how == 2) a.insert(a.begin() + PICK(a.size() + 1), n);
            if (how == 3) swap(a, b);
            if (how == 4) b = a, a.clear(), a.push_back(n);
            if (how == 5) fill(a.begin() + min<int>(a.size(), 2), a.end(), -n);
            if (how == 6) shuffle(a.begin(), a.end(), generator), a.shrink_to_fit();
            if (how == 7 && a.size()) a[PICK(a.size())] = n, a.pop_back();
            SHOW(a); SHOW(b);
        } else if (kind == 1) {
            if (how < 3) words.push_back(string(n, 'a' + n % 26));
            if (how == 3) sort(words.begin(), words.end());
            if (how == 4 && words.size()) words.erase(AT(words));
            if (how == 5 && words.size()) *AT(words) += "xyz";
            if (how == 6) words.resize(n / 4);
            if (how == 7) text = words.size() ? move(*AT(words)) : "";
            SHOW(words); SHOW(text);
        } else if (kind == 2) {
            if (how < 2) rows.emplace_back(n / 3, n);
            if (how == 2) rows.assign(n / 5, vector<short>(3, n));
            if (how == 3) rows.resize(n < 36 ? n : 2200);
            if (how == 4 && rows.size()) AT(rows)->push_back(n);
            if (how == 5 && rows.size()) swap(*AT(rows), *AT(rows));
            if (how == 6) reverse(rows.begin(), rows.end());
            if (how == 7 && rows.size()) rows.erase(AT(rows));
            SHOW(rows);
        } else if (kind == 3) {
            if (how == 0) ring.push_front(n), ring.push_back(-n);
            if (how == 1) ring.insert(ring.begin(), n * 20, n);
            if (how == 2) ring.resize(n * 30, n);
            if (how == 3) ring.erase(ring.begin(), ring.begin() + PICK(ring.size() + 1));
            if (how == 4) swap(ring, other_ring);
            if (how == 5) iota(ring.begin(), ring.end(), n);
            if (how == 6 && ring.size()) ring.erase(AT(ring));
            if (how == 7) ring.clear(), ring.push_front(n), ring.shrink_to_fit();
            SHOW(ring); SHOW(other_ring);
        } else if (kind == 4) {
            for (int i = 0; i < n / 2; i++) {
                if (how & 1) blocks.push_back({n, i}); else if (how & 2) blocks.push_front({i, n});
                if (how & 4 && blocks.size()) how & 1 ? blocks.pop_front() : blocks.pop_back();
            }
            if (blocks.size() > 50) blocks.erase(blocks.begin(), blocks.begin() + 32);
            SHOW(blocks);
        } else if (kind == 5) {
            if (how < 2) chain.insert(next(chain.begin(), PICK(chain.size() + 1)), n % 3 + 1, n);
            if (how == 2) chain.sort();
            if (how == 3) chain.reverse(), chain.unique();
            if (how == 4 && chain.size()) other_chain.splice(other_chain.begin(), chain, AT(chain));
            if (how == 5) chain.swap(other_chain);
            if (how == 6 && chain.size()) chain.erase(AT(chain)), chain.push_front(n);
            if (how == 7 && chain.size()) *AT(chain) = -n;
            SHOW(chain); SHOW(other_chain);
        } else if (kind == 6) {
            if (how < 3) letters.insert({char('a' + n % 26), char('A' + PICK(26)), char('0' + PICK(10))});
            if (how == 3 && letters.size()) letters.erase(AT(letters)), letters.insert('a' + n % 26);
            if (how == 4) other_letters = letters;
            if (how == 5) swap(letters, other_letters);
            if (how == 6 && letters.size()) letters.erase(AT(letters), letters.end());
            if (how == 7 && letters.size()) {
                auto node = letters.extract(AT(letters));
                node.value() = 'A' + n % 26, letters.insert(move(node));
            }
            SHOW(letters); SHOW(other_letters);
        } else if (kind == 7) {
            if (how < 4) groups[n].push_back(how), groups[PICK(40)];
            if (how == 4) groups.erase(n), other_groups[n] = {n};
            if (how == 5) other_groups = groups;
            if (how == 6) groups = move(other_groups), other_groups.clear();
            if (how == 7) groups.merge(other_groups);
            SHOW(groups); SHOW(other_groups);
        } else if (kind == 8) {
            if (how < 5) table[PICK(200)] += n, table[PICK(200)]--;
            if (how == 5 && table.size()) table.erase(AT(table)), table[n] = 1;
            if (how == 6) table.rehash(n * 9);
            if (how == 7) n % 2 ? swap(table, other_table) : void(other_table = table);
            SHOW(table); SHOW(other_table);
        } else if (kind == 9) {
            if (how < 4) names.emplace(string(n % 15, 'q'), n), text += 'a' + n % 26;
            if (how == 4) names.erase(string(n % 15, 'q')), text.resize(n / 2, '.');
            if (how == 5) flags.resize(n * 5, n % 2);
            if (how == 6 && flags.size()) flags[PICK(flags.size())] = n % 2, flags.pop_back();
            if (how == 7) flags.insert(flags.begin(), n % 2);
            SHOW(names); SHOW(text); SHOW(flags);
        } else if (kind == 10) {
            if (how < 3) pool[PICK(2100)].count += n;
            if (how == 3) memset(pool, n, sizeof pool);
            if (how == 4) fill(pool + n, pool + 2000, Cell{n, 1});
            if (how == 5) cells.assign(pool, pool + (n < 20 ? n : 2100));
            if (how == 6) cells.push_back(pool[n]);
            if (how == 7 && cells.size()) swap(*AT(cells), pool[n]);
            SHOW(pool); SHOW(cells);
        } else {
            if (how < 4) memset(bytes + PICK(9), 'a' + n % 26, n * 17);
            else memcpy(bytes + PICK(690), &"unaligned"[n % 2], 8);
            SHOW(bytes);
        }
    }
}
