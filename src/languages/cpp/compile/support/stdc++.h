// What GCC's <bits/stdc++.h> gives a contest program, on libc++.
#ifndef GAAM_STDCXX_H
#define GAAM_STDCXX_H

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

}  // namespace std

#endif

// Outside the guard, since it depends on whether NDEBUG is defined by now.
#include <cassert>
