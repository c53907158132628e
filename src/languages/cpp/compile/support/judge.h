// What every program gets, so that it computes as it would on a 64-bit Linux judge. See `widths.ts`.
#pragma once
#include <stdio.h>
#include <time.h>

#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC 1000000LL

typedef unsigned long long gaam_size_t;
typedef long long gaam_ptrdiff_t;
namespace std {
using ::gaam_ptrdiff_t;
using ::gaam_size_t;
}  // namespace std

namespace gaam {

template <class T> struct widened { using type = T; };
template <> struct widened<long> { using type = long long; };
template <> struct widened<unsigned long> { using type = unsigned long long; };
template <class T> using wide_t = typename widened<__remove_cv(T)>::type;

/** No size reaches 2^31 here, so one that does is `npos`, and keeps all its bits set. */
template <class T>
constexpr decltype(auto) wide(T&& value) {
  using Plain = __remove_cvref(T);
  if constexpr (__is_same(Plain, wide_t<Plain>)) return static_cast<T>(static_cast<T&&>(value));
  else return static_cast<wide_t<Plain>>(static_cast<long>(value));
}

/** On a judge each argument of `printf` has a register, so one of the wrong width spoils no other. */
struct slot {
  long long whole = 0;
  long double real = 0;
  slot() = default;
  template <class T>
  slot(const T& value) {
    if constexpr (__is_floating_point(T)) real = value;
    else if constexpr (__is_pointer(T)) whole = (unsigned long)value;
    else whole = (long long)value;
  }
};

extern "C" int gaam_format(FILE* stream, char* text, size_t room, const char* format, const slot* slots, int count);

template <class... Values>
int format(FILE* stream, char* text, size_t room, const char* pattern, Values... values) {
  slot slots[] = {values..., slot()};
  return gaam_format(stream, text, room, pattern, slots, sizeof...(values));
}

}  // namespace gaam

template <class... Values>
int printf(const char* format, Values... values) { return gaam::format(stdout, nullptr, 0, format, values...); }
template <class... Values>
int fprintf(FILE* stream, const char* format, Values... values) { return gaam::format(stream, nullptr, 0, format, values...); }
template <class... Values>
int sprintf(char* text, const char* format, Values... values) { return gaam::format(nullptr, text, __INT_MAX__, format, values...); }
template <class... Values>
int snprintf(char* text, size_t room, const char* format, Values... values) { return gaam::format(nullptr, text, room, format, values...); }

namespace std {
using ::fprintf;
using ::printf;
using ::snprintf;
using ::sprintf;
}  // namespace std
