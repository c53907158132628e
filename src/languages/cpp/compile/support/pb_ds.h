// The two of GCC's policy-based containers that contestants use: an ordered tree and a hash table.
#pragma once
#include <functional>
#include <iterator>
#include <unordered_map>
#include <unordered_set>

namespace __gnu_cxx {}

namespace __gnu_pbds {

struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
struct pairing_heap_tag {};
template <class...>
struct tree_order_statistics_node_update {};

/** A treap. Its header and the start of each node are laid out as libc++'s, so it is shown as a set or a map is. */
template <class Key, class Mapped, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = tree_order_statistics_node_update>
class tree {
  static constexpr bool is_set = std::is_same_v<Mapped, null_type>;

 public:
  using key_type = Key;
  using value_type = std::conditional_t<is_set, Key, std::pair<const Key, Mapped>>;
  using size_type = unsigned long long;

 private:
  struct node {
    node *left, *right, *parent;
    bool unused;
    value_type value;
    unsigned weight, priority;
  };

  node* first = head();
  node* root = nullptr;
  unsigned length = 0;
  unsigned seed = 1;
  [[no_unique_address]] mutable Less less;

  /** Past the last node. Only its `left`, which is the root, exists. */
  node* head() const { return (node*)&root; }
  static const Key& key_of(const value_type& value) {
    if constexpr (is_set) return value;
    else return value.first;
  }
  static unsigned weight_of(node* at) { return at ? at->weight : 0; }
  static node*& link_to(node* at) { return at->parent->left == at ? at->parent->left : at->parent->right; }
  static node* furthest(node* at, node* node::*side) {
    while (at->*side) at = at->*side;
    return at;
  }

  /** Turns the tree so that `at` takes its parent's place. */
  static void lift(node* at) {
    node* above = at->parent;
    bool is_left = above->left == at;
    node*& inner = is_left ? at->right : at->left;
    link_to(above) = at;
    (is_left ? above->left : above->right) = inner;
    if (inner) inner->parent = above;
    inner = above;
    at->parent = above->parent;
    above->parent = at;
    at->weight = above->weight;
    above->weight = 1 + weight_of(above->left) + weight_of(above->right);
  }

  /** The first node of which `is_before` is false. */
  template <class Test>
  node* partition(Test is_before) const {
    node* found = head();
    for (node* at = root; at;)
      if (is_before(key_of(at->value))) at = at->right;
      else found = at, at = at->left;
    return found;
  }

 public:
  struct __tree_iterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = tree::value_type;
    using difference_type = long;
    using reference = std::conditional_t<is_set, const value_type&, value_type&>;
    using pointer = std::remove_reference_t<reference>*;
    node* at = nullptr;

    reference operator*() const { return at->value; }
    pointer operator->() const { return &at->value; }
    bool operator==(const __tree_iterator&) const = default;
    __tree_iterator& operator++() {
      if (at->right) return at = furthest(at->right, &node::left), *this;
      while (at->parent->left != at) at = at->parent;
      return at = at->parent, *this;
    }
    __tree_iterator& operator--() {
      if (at->left) return at = furthest(at->left, &node::right), *this;
      while (at->parent->left == at) at = at->parent;
      return at = at->parent, *this;
    }
    __tree_iterator operator++(int) { auto old = *this; return ++*this, old; }
    __tree_iterator operator--(int) { auto old = *this; return --*this, old; }
  };
  using iterator = __tree_iterator;
  using const_iterator = iterator;
  using point_iterator = iterator;

  tree(Less order = Less()) : less(order) {}
  template <class Iterator>
  tree(Iterator from, Iterator to) { while (from != to) insert(*from++); }
  tree(const tree& other) : less(other.less) { for (auto& value : other) insert(value); }
  tree(tree&& other) noexcept : less(other.less) { swap(other); }
  tree& operator=(tree other) { return swap(other), *this; }
  ~tree() { clear(); }

  iterator begin() const { return {first}; }
  iterator end() const { return {head()}; }
  auto rbegin() const { return std::reverse_iterator(end()); }
  auto rend() const { return std::reverse_iterator(begin()); }
  size_type size() const { return length; }
  bool empty() const { return length == 0; }
  void clear() { while (root) erase(begin()); }

  void swap(tree& other) {
    std::swap(first, other.first), std::swap(root, other.root), std::swap(length, other.length);
    for (tree* each : {this, &other}) (each->root ? each->root->parent : each->first) = each->head();
  }

  iterator lower_bound(const Key& key) const { return {partition([&](const Key& each) { return less(each, key); })}; }
  iterator upper_bound(const Key& key) const { return {partition([&](const Key& each) { return !less(key, each); })}; }
  iterator find(const Key& key) const {
    iterator found = lower_bound(key);
    return found == end() || less(key, key_of(*found)) ? end() : found;
  }

  /** It asks both ways, as GCC's does, for those who make a multiset with `less_equal`. */
  size_type order_of_key(const Key& key) const {
    size_type before = 0;
    for (node* at = root; at;)
      if (!less(key, key_of(at->value)) && less(key_of(at->value), key)) before += 1 + weight_of(at->left), at = at->right;
      else at = at->left;
    return before;
  }

  iterator find_by_order(size_type order) const {
    if (order >= length) return end();
    node* at = root;
    while (order != weight_of(at->left))
      if (order < weight_of(at->left)) at = at->left;
      else order -= 1 + weight_of(at->left), at = at->right;
    return {at};
  }

  std::pair<iterator, bool> insert(const value_type& value) {
    if (iterator found = find(key_of(value)); found != end()) return {found, false};
    node *above = head(), **link = &root;
    while (*link) {
      above = *link;
      above->weight++;
      link = less(key_of(value), key_of(above->value)) ? &above->left : &above->right;
    }
    seed = seed * 1664525 + 1013904223;
    node* added = *link = new node{nullptr, nullptr, above, false, value, 1, seed};
    while (added != root && added->priority > added->parent->priority) lift(added);
    first = furthest(root, &node::left);
    length++;
    return {{added}, true};
  }

  iterator erase(iterator position) {
    if (position == end()) return position;
    node* at = position++.at;
    while (at->left || at->right)
      lift(!at->right || (at->left && at->left->priority > at->right->priority) ? at->left : at->right);
    link_to(at) = nullptr;
    for (node* above = at->parent; above != head(); above = above->parent) above->weight--;
    if (first == at) first = position.at;
    length--;
    delete at;
    return position;
  }

  bool erase(const Key& key) {
    iterator found = find(key);
    return found != end() && (erase(found), true);
  }

  Mapped& operator[](const Key& key) { return insert({key, Mapped()}).first->second; }

  /** Moves the keys that come after `key` into `other`. */
  void split(const Key& key, tree& other) {
    other.clear();
    for (iterator at = upper_bound(key); at != end(); at = erase(at)) other.insert(*at);
  }

  void join(tree& other) {
    for (auto& value : other) insert(value);
    other.clear();
  }
};

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>, class...>
using gp_hash_table = std::conditional_t<std::is_same_v<Mapped, null_type>, std::unordered_set<Key, Hash, Equal>,
                                         std::unordered_map<Key, Mapped, Hash, Equal>>;

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>, class...>
using cc_hash_table = gp_hash_table<Key, Mapped, Hash, Equal>;

}  // namespace __gnu_pbds
