// Linked into a program that uses `cin`. Through the library's locales, a number takes microseconds to read
// or to write, which is most of the time of a contest program. These replace the library's own.
#include <ctype.h>
#include <stdio.h>

#include <charconv>
#include <iostream>
#include <limits>

using namespace std;

namespace {

/** It keeps nothing back, so `cin` and `scanf` can take turns. */
class Input : public streambuf {
  int last = EOF;

  int underflow() override { return ungetc(getc_unlocked(stdin), stdin); }
  int uflow() override { return last = getc_unlocked(stdin); }
  int pbackfail(int given) override { return ungetc(given == EOF ? last : given, stdin); }
};

struct Installed {
  Input* input = new Input;
  Installed() { cin.rdbuf(input); }
} installed __attribute__((init_priority(101)));

template <class Number>
istream& read_by_locale(istream& in, Number& number) {
  using Limits = numeric_limits<Number>;
  if (!istream::sentry(in)) return in;
  ios::iostate state = ios::goodbit;
  conditional_t<Limits::is_signed, long long, Number> wide;
  use_facet<num_get<char>>(in.getloc()).get(in, {}, in, state, wide);
  number = wide < Limits::min() ? Limits::min() : wide > Limits::max() ? Limits::max() : wide;
  in.setstate(number == wide ? state : state | ios::failbit);
  return in;
}

template <class Number>
istream& read(istream& in, Number& number) {
  using Limits = numeric_limits<Number>;
  constexpr auto PLAIN = ios::dec | ios::skipws;
  if (in.rdbuf() != installed.input || !in.good() || (in.flags() & (ios::basefield | ios::skipws)) != PLAIN)
    return read_by_locale(in, number);
  int next;
  while (isspace(next = getc_unlocked(stdin)));
  if (next == EOF) return in.setstate(ios::eofbit | ios::failbit), in;
  bool is_negative = next == '-';
  if (is_negative || next == '+') next = getc_unlocked(stdin);
  bool has_failed = !isdigit(next);
  unsigned long long size = 0, largest = (unsigned long long)Limits::max() + (is_negative && Limits::is_signed);
  bool is_large = false;
  for (; isdigit(next); next = getc_unlocked(stdin)) {
    is_large |= size > ~0ULL / 10 || 10 * size + (next - '0') < 10 * size;
    size = 10 * size + (next - '0');
  }
  ungetc(next, stdin);
  is_large |= size > largest;
  number = !is_large ? (is_negative ? -size : size) : is_negative && Limits::is_signed ? Limits::min() : Limits::max();
  if (has_failed || is_large || next == EOF)
    in.setstate((has_failed || is_large ? ios::failbit : 0) | (next == EOF ? ios::eofbit : 0));
  return in;
}

template <class Number>
ostream& write(ostream& out, Number number) {
  ostream::sentry sentry(out);
  if (!sentry) return out;
  bool has_failed;
  if (out.width() == 0 && (out.flags() & (ios::basefield | ios::showpos)) == ios::dec) {
    char digits[24];
    int length = to_chars(digits, end(digits), number).ptr - digits;
    has_failed = out.rdbuf()->sputn(digits, length) != length;
  } else {
    // The library's `long` is as wide as an `int`, so a negative one has as many hexadecimal digits.
    conditional_t<is_same_v<Number, int>, long, Number> wide = number;
    has_failed = use_facet<num_put<char>>(out.getloc()).put(out, out, out.fill(), wide).failed();
  }
  if (has_failed) out.setstate(ios::badbit);
  return out;
}

}  // namespace

// By their mangled names, since the library's header has already declared their instantiations.
#define GAAM_NUMBER(Number, code)                                                                              \
  istream& read_##code(istream&, Number&) asm("_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" #code);    \
  istream& read_##code(istream& in, Number& number) { return read(in, number); }                               \
  ostream& write_##code(ostream&, Number) asm("_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE" #code);     \
  ostream& write_##code(ostream& out, Number number) { return write(out, number); }
GAAM_NUMBER(int, i) GAAM_NUMBER(long long, x) GAAM_NUMBER(unsigned long long, y)
