// Many contest templates include and name GCC's policy-based containers without using them. These let
// that compile, and say what is missing to a program that does use one.
#pragma once

namespace __gnu_cxx {}

namespace __gnu_pbds {

struct null_type;
struct rb_tree_tag;
struct splay_tree_tag;
struct pairing_heap_tag;
template <class...>
struct tree_order_statistics_node_update;

template <class Key, class Mapped, class Less = void, class Tag = void,
          template <class...> class Update = tree_order_statistics_node_update>
struct tree {
  static_assert(sizeof(Key) == 0, "pb_ds");
};

template <class Key, class...>
struct gp_hash_table {
  static_assert(sizeof(Key) == 0, "pb_ds");
};

template <class Key, class... Rest>
using cc_hash_table = gp_hash_table<Key, Rest...>;

}  // namespace __gnu_pbds
