// `printf` and `scanf`, with `long` and `size_t` as wide as a judge's.
#include <gaam/judge.h>
#include <stdarg.h>
#include <string.h>

/** Copies a format with `l`, `z` and `t` as `ll`, and tells `each` of every conversion and its length. */
template <class Each>
static void widen(const char* format, char* copy, Each each) {
  while ((*copy++ = *format)) {
    if (*format++ != '%') continue;
    for (; *format && strchr("-+ #'.*0123456789", *format); *copy++ = *format++)
      if (*format == '*') each('d', 0);
    const char* length = format;
    format += strspn(format, "hlLztjq");
    bool is_wide = format > length && *length != 'h' && *format && strchr("diouxXn", *format);
    if (is_wide) copy = stpcpy(copy, "ll");
    else while (length < format) *copy++ = *length++;
    if (!*format) continue;
    each(*format, is_wide ? 'l' : format[-1] == 'L' ? 'L' : 0);
    *copy++ = *format++;
  }
}

extern "C" {

int gaam_format(FILE* stream, char* text, size_t room, const char* format, const gaam::slot* slots, int count) {
  size_t length = strlen(format), used = 0;
  char copy[2 * length + 1];
  // A `va_list` is a pointer to the values, each aligned to its size.
  alignas(16) char values[16 * length + 16];
  auto push = [&](auto value) {
    used = (used + sizeof value - 1) / sizeof value * sizeof value;
    memcpy(values + used, &value, sizeof value);
    used += sizeof value;
  };
  int taken = 0;
  widen(format, copy, [&](char conversion, char width) {
    if (conversion == '%') return;
    const gaam::slot& slot = slots[taken < count ? taken++ : count];
    if (strchr("aAeEfFgG", conversion)) width == 'L' ? push(slot.real) : push((double)slot.real);
    else width == 'l' && conversion != 'n' ? push(slot.whole) : push((int)slot.whole);
  });
  va_list list = (va_list)values;
  return stream ? vfprintf(stream, copy, list) : vsnprintf(text, room, copy, list);
}

int __real_vfscanf(FILE* stream, const char* format, va_list list);

int __wrap_vfscanf(FILE* stream, const char* format, va_list list) {
  char copy[2 * strlen(format) + 1];
  widen(format, copy, [](char, char) {});
  return __real_vfscanf(stream, copy, list);
}
}
