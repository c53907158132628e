// What GCC's <bits/stdc++.h> gives a contest program, on libc++.
#ifndef GAAM_STDCXX_H
#define GAAM_STDCXX_H

#include <gaam/judge.h>
#include <sys/types.h>

#include <algorithm>
#include <any>
#include <array>
#include <bit>
#include <bitset>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

namespace std {

template <class T>
constexpr T __gcd(T a, T b) {
  while (b != 0) a = exchange(b, a % b);
  return a;
}

template <class T>
constexpr T __lg(T n) {
  return 63 - __builtin_clzll(n);
}

// For `basic_string<int>`, which contestants use as a `vector`.
inline namespace __2 {
template <class T>
struct char_traits {
  using char_type = T;
  using int_type = long long;
  using off_type = streamoff;
  using pos_type = streampos;
  using state_type = mbstate_t;
  static constexpr void assign(T& to, const T& from) { to = from; }
  static constexpr T* assign(T* to, size_t count, T value) { return fill_n(to, count, value), to; }
  static constexpr bool eq(const T& a, const T& b) { return a == b; }
  static constexpr bool lt(const T& a, const T& b) { return a < b; }
  static T* move(T* to, const T* from, size_t count) { return (T*)memmove(to, from, count * sizeof(T)); }
  static T* copy(T* to, const T* from, size_t count) { return move(to, from, count); }
  static constexpr int compare(const T* a, const T* b, size_t count) {
    auto [first, second] = mismatch(a, a + count, b);
    return first == a + count ? 0 : *first < *second ? -1 : 1;
  }
  static constexpr size_t length(const T* items) {
    size_t count = 0;
    while (!(items[count] == T())) count++;
    return count;
  }
  static constexpr const T* find(const T* items, size_t count, const T& wanted) {
    const T* found = std::find(items, items + count, wanted);
    return found == items + count ? nullptr : found;
  }
};
}  // namespace __2

// C++20 dropped this, and `cin >> s + 1` with it.
template <class Text>
  requires is_same_v<Text, char*>
istream& operator>>(istream& in, const Text& text) {
  string word;
  if (in >> word) strcpy(text, word.c_str());
  return in;
}

// The listing's `size_t` is wider than the library's.
#define GAAM_PARSE(name)                                                                \
  template <class... Base>                                                              \
  auto name(const string& text, gaam_size_t* end, Base... base) {                       \
    size_t narrow;                                                                      \
    auto value = name(text, &narrow, base...);                                          \
    return *end = narrow, value;                                                        \
  }
GAAM_PARSE(stoi) GAAM_PARSE(stoll) GAAM_PARSE(stoull) GAAM_PARSE(stod) GAAM_PARSE(stold)

}  // namespace std

namespace gaam {

/** GCC computes `sqrt` as it compiles, so it may give the length of an array. */
constexpr double sqrt(double x) {
  double root = x + 1;
  while (x > 0 && (root + x / root) / 2 < root) root = (root + x / root) / 2;
  return x > 0 ? root : 0;
}

}  // namespace gaam

#endif

// Outside the guard, since it depends on whether NDEBUG is defined by now.
#include <cassert>
